import type { ItemMention } from '@answergraph/domains';
import { answerLabels } from '../classifier/labels.ts';
import type { AnswerIntent } from '../reading/lessons.ts';
import { stanceOf, votesOn, type Setting, type Stance, type Vote } from './votes.ts';

export interface Verdict {
  readonly intent: AnswerIntent;
  readonly confidence: number;
  readonly votes: readonly Vote[];
}

/** What the clauses say together. Clauses that contradict each other say nothing. */
export function decide(stances: readonly Stance[]): AnswerIntent {
  const has = (stance: Stance): boolean => stances.includes(stance);
  if (has('doubt')) return 'UNDECIDED';
  if (has('no')) return has('yes') || has('condition') || has('likely') ? 'UNDECIDED' : 'NONE';
  if (has('condition')) return has('likely') ? 'UNDECIDED' : 'CONDITIONAL';
  if (has('yes')) return has('limit') ? 'CONDITIONAL' : has('hint') ? 'UNDECIDED' : 'FULL';
  if (has('reason')) return has('limit') || has('hint') ? 'UNDECIDED' : 'FULL';
  return has('hint') && !has('likely') ? 'NONE' : 'UNDECIDED';
}

/** The confidence is the chance that no clause has another label that would change the verdict. */
export function verdictOn(asked: ItemMention, setting: Setting): Verdict {
  const votes = votesOn(asked, setting);
  const stances = votes.map(({ stance }) => stance);
  const intent = decide(stances);
  let confidence = 1;
  for (const [index, { saying }] of votes.entries()) {
    const { belief } = saying;
    const upsetting = answerLabels.filter(
      (label) =>
        label !== belief.label &&
        belief.chanceOf([label]) > 0.002 &&
        decide(stances.with(index, stanceOf(label, saying, asked, setting))) !== intent,
    );
    confidence *= 1 - belief.chanceOf(upsetting);
  }
  return { intent, confidence, votes };
}
