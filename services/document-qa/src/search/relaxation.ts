import { textOf } from '../graph/document-graph.ts';
import { passageOf } from '../graph/passages.ts';
import { toCandidate, type Candidate } from './candidates.ts';
import { isLikely, judge, type Finding } from './findings.ts';
import type { Search } from './search.ts';
import type { TierCandidate, TierCandidates } from './tier-candidates.ts';
import { selectedWords, tiers } from './tiers.ts';

const candidatesPerTier = 100;

function toCandidates(search: Search, found: readonly TierCandidate[]): Candidate[] {
  const candidates = found
    .flatMap(({ source, sentence }) => {
      const passage = passageOf(source.manual.passages, sentence);
      return passage
        ? { text: textOf(sentence), candidate: toCandidate(search, { source, passage }, [sentence], 0) }
        : [];
    })
    .sort((one, other) => other.candidate.prior - one.candidate.prior);
  return [...Map.groupBy(candidates, ({ text }) => text).values()].flatMap(([best]) => best?.candidate ?? []);
}

/**
 * Section 3.2 of the manuals paper: single sentences, tier by tier, until a tier's best passes the threshold. If none
 * does, the last tier's findings are given, none of them likely.
 */
export async function searchByRelaxation(search: Search, wanted: number, find: TierCandidates): Promise<Finding[]> {
  const selected = selectedWords(search.question);
  let findings: Finding[] = [];
  let tried: readonly TierCandidate[] = [];
  for (const tier of selected.length > 0 ? tiers : []) {
    const found = await find(search.scope, selected, tier, candidatesPerTier);
    // Outside English no token has a type of its own, so two tiers often have the same sentences.
    if (found.length === tried.length && found.every(({ sentence }, at) => sentence === tried[at]?.sentence)) continue;
    tried = found;
    findings = await judge(search, toCandidates(search, found), wanted);
    if (findings.some((finding) => isLikely(search, finding))) break;
  }
  return findings;
}
