import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isNearShape, shapeOf } from '../library/shapes.ts';
import { isSlip } from './typos.ts';

it.each([
  ['claen', 'clean', true],
  ['filtr', 'filter', true],
  ['fillter', 'filter', true],
  ['filtar', 'filter', true],
  ['milter', 'filter', false],
  ['hise', 'hose', false],
  ['fltre', 'filter', false],
])('is "%s" a slip for "%s": %s', (typed, word, expected) => {
  expect(isSlip(typed, word)).toBe(expected);
});

it('lets no slip be lost by the shapes of its words', async () => {
  const letters = fc.constantFrom('a', 'b', 'e', 'r', 'ß', 'ж');
  const slips = fc
    .tuple(
      fc.string({ unit: letters, minLength: 4, maxLength: 40 }),
      fc.nat(40),
      fc.nat(1),
      fc.string({ unit: letters, maxLength: 1 }),
    )
    .map(([word, at, lost, added]) => [word, word.slice(0, at) + added + word.slice(at + lost)] as const);
  await fc.assert(
    fc.asyncProperty(slips, async ([word, typed]) => {
      expect(isNearShape(shapeOf(typed), shapeOf(word))).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
