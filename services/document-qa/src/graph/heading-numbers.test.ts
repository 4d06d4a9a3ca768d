import { expect, it } from 'vitest';
import { splitHeading } from './heading-numbers.ts';

it.for<[string, string | undefined, string]>([
  ['3.1 Filter', '3.1', 'Filter'],
  ['3. Care', '3', 'Care'],
  ['Chapter 3: Care', '3', 'Care'],
  ['Capítulo 2 – Limpieza', '2', 'Limpieza'],
  ['IV. Service', 'IV', 'Service'],
  ['Appendix B', 'B', 'Appendix B'],
  ['A new filter', undefined, 'A new filter'],
  ['3D printing', undefined, '3D printing'],
  ['230 V models', undefined, '230 V models'],
  ['Cap removal', undefined, 'Cap removal'],
])('splits "%s"', ([heading, number, title]) => {
  expect(splitHeading(heading)).toEqual({ number, title });
});
