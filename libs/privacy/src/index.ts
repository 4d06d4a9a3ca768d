export { maskPersonalDetails } from './mask-personal-details.ts';
