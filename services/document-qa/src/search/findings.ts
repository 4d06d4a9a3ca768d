import { confidenceOf } from '../confidence/confidence.ts';
import { signsOf, type Signs } from '../confidence/signs.ts';
import { findCandidates, type Candidate } from './candidates.ts';
import { cutExcerpts, type Excerpt } from './excerpts.ts';
import { rank } from './ranking.ts';
import type { Search } from './search.ts';

export interface Finding extends Excerpt {
  readonly signs: Signs;
  /** Never more than that of the finding before it. */
  readonly confidence: number;
  /** Whether the ranker read it. One that it did not is listed, but never accepted. */
  readonly isRanked: boolean;
}

/** Candidates past these hardly change the first answers. */
const leastWeighed = 12;

/** The `wanted` best excerpts of the candidates, which come best first. */
export async function judge(search: Search, candidates: readonly Candidate[], wanted: number): Promise<Finding[]> {
  const ranking = await rank(search, candidates);
  let confidence = 1;
  return cutExcerpts(ranking.ranked.slice(0, Math.max(leastWeighed, wanted)))
    .take(wanted)
    .map((excerpt) => {
      const signs = signsOf(search, ranking, excerpt);
      confidence = Math.min(confidence, confidenceOf(signs));
      return { ...excerpt, signs, confidence, isRanked: excerpt.candidate.logit !== undefined };
    })
    .toArray();
}

/** The default strategy: words, meaning and the ranker together. */
export function searchHybrid(search: Search, wanted: number): Promise<Finding[]> {
  return judge(search, findCandidates(search, wanted), wanted);
}

export function isLikely({ scope }: Search, { isRanked, confidence }: Finding): boolean {
  return isRanked && confidence >= scope.shelf.settings.minConfidence;
}
