import type { Sentence } from '../graph/document-graph.ts';
import type { Scope, Source } from '../library/library.ts';
import { byDocumentKey } from '../library/shelf.ts';
import { countBits } from '../library/word-index.ts';
import type { QuestionWord } from '../question/question.ts';
import { leastOverlap, overlapIn, wordsOf, type Tier } from './tiers.ts';

export interface TierCandidate {
  readonly source: Source;
  readonly sentence: Sentence;
}

/**
 * The first `limit` sentences that are candidates in a tier: by `overlapIn` descending, then by their document's key,
 * then by position. A heading's sentence is never one.
 */
export type TierCandidates = (
  scope: Scope,
  selected: readonly QuestionWord[],
  tier: Tier,
  limit: number,
) => Promise<TierCandidate[]>;

/** For each passage, how many of the words it has by their stems. None of its sentences can share more. */
function boundsOf({ manual: { words, passages } }: Source, selected: readonly QuestionWord[]): Uint16Array {
  const bounds = new Uint16Array(passages.length);
  for (const { readings } of selected) {
    for (const stem of new Set(readings.map((word) => word.stem))) {
      for (const posting of words.postingsOf(stem))
        bounds[posting >>> countBits] = (bounds[posting >>> countBits] ?? 0) + 1;
    }
  }
  return bounds;
}

/** Reads the passages with the most words first, and stops once no other could enter the list. */
export const candidatesInMemory: TierCandidates = ({ sources }, selected, tier, limit) => {
  const bounded = sources.toSorted(byDocumentKey).map((source) => ({ source, bounds: boundsOf(source, selected) }));
  const most = bounded.reduce((top, { bounds }) => bounds.reduce((one, other) => Math.max(one, other), top), 0);
  const least = leastOverlap(tier, selected);
  const overlaps = new Map<Sentence, number>();

  function* sharing(overlap: number): Generator<TierCandidate> {
    for (const { source, bounds } of bounded) {
      for (let position = 0; position < bounds.length; position++) {
        if ((bounds[position] ?? 0) < overlap) continue;
        for (const sentence of source.manual.passages[position]?.sentences ?? []) {
          const own = overlaps.get(sentence) ?? overlapIn(tier, selected, wordsOf(source.manual.graph, sentence));
          overlaps.set(sentence, own);
          if (own === overlap && sentence.paragraph.kind !== 'heading') yield { source, sentence };
        }
      }
    }
  }

  const found: TierCandidate[] = [];
  for (let overlap = Math.min(most, selected.length); overlap >= least && found.length < limit; overlap--)
    found.push(...sharing(overlap).take(limit - found.length));
  return Promise.resolve(found);
};
