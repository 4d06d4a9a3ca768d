import { expect, it } from 'vitest';
import { withoutCourtesies } from './courtesies.ts';

it.each([
  ['Hi! How do I clean it? Thanks, John', 'How do I clean it?'],
  ['Olá, bom dia qual a garantia? Muito obrigada!', 'qual a garantia?'],
  ['Hi speed does not work', 'Hi speed does not work'],
  ['Thanks. Is it waterproof?', 'Thanks. Is it waterproof?'],
  ['Oil change interval', 'Oil change interval'],
  ['Hello!', 'Hello!'],
])('reads "%s" as "%s"', (question, expected) => {
  expect(withoutCourtesies(question)).toBe(expected);
});
