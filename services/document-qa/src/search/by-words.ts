import type { Scope, Source } from '../library/library.ts';
import { countBits, type WordIndex } from '../library/word-index.ts';
import type { Naming } from '../question/named-manuals.ts';
import type { QuestionTerm } from '../question/question.ts';

// BM25's usual constants for short passages.
const saturation = 0.9;
const lengthWeight = 0.4;

/** A manual has a term in one language, as a rule, so its commonest key stands for it. */
function postingsOf(words: WordIndex, { keys }: QuestionTerm): Uint32Array {
  return words.postingsOf(keys.reduce((best, key) => (words.countOf(key) > words.countOf(best) ? key : best)));
}

/** Each passage's BM25 score, by position, for the manuals that have any of the terms. */
export function scoreWords(
  { sources }: Scope,
  terms: readonly QuestionTerm[],
  named: ReadonlyMap<Source, Naming>,
): Map<Source, Float32Array> {
  const total = sources.reduce((sum, { manual }) => sum + manual.passages.length, 0);
  const meanLength = sources.reduce((sum, { manual }) => sum + manual.words.totalLength, 0) / total || 1;
  const all = new Float32Array(total);
  const scoresOf = new Map<Source, Float32Array>();
  let offset = 0;
  for (const source of sources) {
    const { words } = source.manual;
    const { lengths } = words;
    let hasTerm = false;
    const naming = named.get(source);
    for (const term of terms) {
      // A manual's name holds for all its passages alike, so those that repeat it gain nothing.
      if (naming?.isSure && naming.terms.has(term)) {
        for (let at = offset; at < offset + lengths.length; at++) all[at] = (all[at] ?? 0) + term.rarity;
        hasTerm = true;
        continue;
      }
      const postings = postingsOf(words, term);
      const { rarity } = term;
      hasTerm ||= postings.length > 0;
      for (let index = 0; index < postings.length; index++) {
        const posting = postings[index] ?? 0;
        const position = posting >>> countBits;
        const count = posting - (position << countBits);
        const damping = saturation * (1 - lengthWeight + (lengthWeight * (lengths[position] ?? 0)) / meanLength);
        all[offset + position] =
          (all[offset + position] ?? 0) + (rarity * count * (saturation + 1)) / (count + damping);
      }
    }
    if (hasTerm) scoresOf.set(source, all.subarray(offset, offset + lengths.length));
    offset += lengths.length;
  }
  return scoresOf;
}
