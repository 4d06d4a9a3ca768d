import type { ItemMention } from '@answergraph/domains';
import { answerLabels } from '../classifier/labels.ts';
import type { AnswerIntent } from '../reading/lessons.ts';
import type { Saying } from './sayings.ts';
import { scopeOf, stanceOf, type Scope, type Setting, type Stance } from './stances.ts';

export interface Vote {
  readonly saying: Saying;
  readonly scope: Scope;
  readonly stance: Stance;
}

export interface Verdict {
  readonly intent: AnswerIntent;
  readonly confidence: number;
  readonly votes: readonly Vote[];
}

const negligibleChance = 0.002;

/** What the clauses say together. Clauses that contradict each other say nothing. */
function decide(has: (stance: Stance) => boolean): AnswerIntent {
  if (has('doubt')) return 'UNDECIDED';
  if (has('exception')) return 'NONE';
  if (has('no')) return has('yes') || has('condition') || has('likely') ? 'UNDECIDED' : 'NONE';
  if (has('condition')) return has('likely') ? 'UNDECIDED' : 'CONDITIONAL';
  const isImplied = has('reason') || (has('likely') && has('support'));
  if (!has('yes') && !isImplied)
    return has('hint') && !has('likely') && !has('support') && !has('qualm') ? 'NONE' : 'UNDECIDED';
  if (has('qualm')) return 'UNDECIDED';
  if (has('limit')) return has('yes') ? 'CONDITIONAL' : 'UNDECIDED';
  return has('hint') ? 'UNDECIDED' : 'FULL';
}

/**
 * What an answer says of an item, by the clauses that `counts` lets speak. The confidence is the chance that no clause
 * has another label that would change the verdict.
 */
export function verdictOn(item: ItemMention, setting: Setting, counts: (vote: Vote) => boolean = () => true): Verdict {
  const voteOf = (label: Saying['label'], saying: Saying, index: number, scope: Scope): Vote => {
    const vote = { saying, scope, stance: stanceOf(label, saying, index, scope, item, setting) };
    return counts(vote) ? vote : { ...vote, stance: 'silent' };
  };
  const votes = setting.sayings.map((saying, index) =>
    voteOf(saying.label, saying, index, scopeOf(saying, item, setting.catalogue)),
  );
  const tally = Map.groupBy(votes, ({ stance }) => stance);
  const intent = decide((stance) => tally.has(stance));

  let confidence = 1;
  for (const [index, { saying, scope, stance: own }] of votes.entries()) {
    const { belief } = saying;
    const upsetting = answerLabels.filter((label) => {
      if (label === belief.label || belief.chanceOf([label]) < negligibleChance) return false;
      const other = voteOf(label, saying, index, scope).stance;
      return (
        decide((stance) => stance === other || (tally.get(stance)?.length ?? 0) > Number(stance === own)) !== intent
      );
    });
    confidence *= 1 - belief.chanceOf(upsetting);
  }
  return { intent, confidence, votes };
}
