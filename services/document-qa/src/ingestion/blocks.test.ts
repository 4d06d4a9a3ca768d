import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { boundBlocks } from './blocks.ts';

it('cuts a long block without losing or breaking a character, and keeps each piece on its page', async () => {
  const run = fc
    .tuple(fc.constantFrom('word ', 'An end. ', 'x', 'x🔧'), fc.nat(2_000))
    .map(([part, count]) => part.repeat(count));
  await fc.assert(
    fc.asyncProperty(fc.array(run, { maxLength: 5 }), async (runs) => {
      const text = `a${runs.join('')}z`;
      const pieces = boundBlocks(
        [{ kind: 'paragraph', text, page: 1, pageBreaks: [{ offset: 5_000, page: 2 }] }],
        'a.pdf',
      );
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      let start = 0;
      for (const piece of pieces) {
        expect([piece.text.length <= 4_000, piece.text.isWellFormed(), piece.page]).toEqual([
          true,
          true,
          start < 5_000 ? 1 : 2,
        ]);
        start += piece.text.length;
      }
    }),
    { seed: 3 },
  );
});

it('names a file that holds no words', () => {
  expect(() => boundBlocks([{ kind: 'paragraph', text: '* * *' }], 'stars.md')).toThrow('stars.md holds no text.');
});
