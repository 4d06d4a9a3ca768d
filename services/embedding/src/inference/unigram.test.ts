import * as library from '@huggingface/tokenizers';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FlatUnigram } from './unigram.ts';

const textOf = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom('a', 'b', 'ç', '🚗'), minLength: 1, maxLength });

it("splits words as the library's Unigram does", async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(textOf(3), { minLength: 1, maxLength: 11 }), textOf(12), (pieces, word) => {
      // Roots of primes, so that no two splits tie but those of the same pieces.
      const scores = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31].map((prime) => -Math.sqrt(prime));
      const vocab = [['<unk>', 0], ...pieces.map((piece, at) => [piece, scores[at]])] as [string, number][];
      const config = { type: 'Unigram', unk_id: 0, vocab } as const;
      const expected = new (library as any).Unigram(config, '</s>').encode([word]);
      expect(new FlatUnigram(config).encode([word]).toSorted()).toEqual(expected.toSorted());
    }),
    { seed: 1, numRuns: 500 },
  );
});
