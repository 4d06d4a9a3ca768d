import { tokensOf, type DocumentGraph, type Sentence, type Word } from '../graph/document-graph.ts';
import type { Question, QuestionWord } from '../question/question.ts';

/** Cases I to IV of the manuals paper, section 3.2, from the strictest. */
export const tiers = ['ALL_TOKENS', 'ALL_LEMMAS', 'SOME_TOKENS', 'SOME_LEMMAS'] as const;
export type Tier = (typeof tiers)[number];

export function comparesTypes(tier: Tier): boolean {
  return tier === 'ALL_TOKENS' || tier === 'SOME_TOKENS';
}

/** How many of the selected words a sentence must have to be a candidate. */
export function leastOverlap(tier: Tier, selected: readonly QuestionWord[]): number {
  return tier === 'ALL_TOKENS' || tier === 'ALL_LEMMAS' ? Math.max(1, selected.length) : 1;
}

/** The tokens that the paper selects from a question by their type. */
export function selectedWords({ words }: Question): QuestionWord[] {
  return words.filter(({ isFunction }) => !isFunction);
}

/** How many of the selected words a sentence has, as the tier compares them; 0 if it is no candidate in that tier. */
export function overlapIn(tier: Tier, selected: readonly QuestionWord[], sentence: readonly Word[]): number {
  const byType = comparesTypes(tier);
  const shared = selected.filter(({ readings }) =>
    readings.some(({ lemma, type }) =>
      sentence.some((word) => word.lemma === lemma && word.type !== 'FUNCTION' && (!byType || word.type === type)),
    ),
  ).length;
  return shared < leastOverlap(tier, selected) ? 0 : shared;
}

export function wordsOf(graph: DocumentGraph, sentence: Sentence): Word[] {
  return tokensOf(graph, sentence).map(({ word }) => word);
}

export function strictestTier(question: Question, graph: DocumentGraph, sentence: Sentence): Tier | 'MEANING' {
  const [selected, words] = [selectedWords(question), wordsOf(graph, sentence)];
  return tiers.find((tier) => overlapIn(tier, selected, words) > 0) ?? 'MEANING';
}
