import type { ItemMention } from '@answergraph/domains';
import { answerLabels } from '../classifier/labels.ts';
import { hasKind } from '../reading/clauses.ts';
import type { AnswerIntent } from '../reading/lessons.ts';
import type { Saying } from './sayings.ts';
import { scopeOf, type Scope, type Setting, type Stance } from './stance.ts';
import { stanceOf } from './stance-in-context.ts';

/** What one clause most likely says of an item. */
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

/** A set of stances is a number with their bits set. */
const bits: Readonly<Record<Stance, number>> = {
  silent: 0,
  yes: 1,
  no: 2,
  exception: 4,
  condition: 8,
  limit: 16,
  likely: 32,
  support: 64,
  reason: 128,
  hint: 256,
  qualm: 512,
  doubt: 1024,
  within: 2048,
};
const negligibleChance = 0.0005;
/** Names and clauses can be misread in ways that no classifier sees. */
const mostConfidence = 0.99;

/** A no, a condition or a doubt nearly always holds a word of these kinds, or follows "but". */
const marks =
  'not misfit if only unless except maybe know should depends most need alter different another use with without wh check era sorry'.split(
    ' ',
  );
const unmarkedWeight = 0.25;

type Has = (stance: Stance) => boolean;

/** What the clauses say together. Clauses that contradict each other say nothing. */
function decide(has: Has): AnswerIntent {
  if (has('doubt')) return 'UNDECIDED';
  if (has('exception')) return 'NONE';
  if (has('no')) return has('yes') || has('condition') || has('likely') ? 'UNDECIDED' : 'NONE';
  if (has('condition')) return has('likely') ? 'UNDECIDED' : 'CONDITIONAL';
  if (has('within') && has('limit') && !has('qualm')) return 'CONDITIONAL';
  const isImplied = has('reason') || (has('likely') && has('support'));
  if (!has('yes') && !isImplied)
    return has('hint') && !has('likely') && !has('support') && !has('qualm') ? 'NONE' : 'UNDECIDED';
  if (has('qualm')) return 'UNDECIDED';
  if (has('limit')) return has('yes') ? 'CONDITIONAL' : 'UNDECIDED';
  return has('hint') ? 'UNDECIDED' : 'FULL';
}

/** People seldom contradict themselves, so of two readings of an unsure clause the one that agrees is likelier. */
function plausibility(has: Has): number {
  if (has('yes') && (has('no') || has('hint'))) return 0.1;
  if (has('no') && has('condition')) return 0.3;
  return (has('yes') || has('no')) && (has('doubt') || has('qualm')) ? 0.4 : 1;
}

function add<Key>(chances: Map<Key, number>, key: Key, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

function likeliest<Key>(chances: ReadonlyMap<Key, number>, otherwise: Key): Key {
  return [...chances].reduce((best, each) => (each[1] > best[1] ? each : best), [otherwise, 0])[0];
}

/**
 * What an answer says of an item, by the clauses that `counts` lets speak. Every label that a clause may have is tried,
 * and the confidence is the share of all such readings that give the verdict.
 */
export function verdictOn(item: ItemMention, setting: Setting, counts: (vote: Vote) => boolean = () => true): Verdict {
  const votes: Vote[] = [];
  let readings = new Map([[0, 1]]);
  for (const [index, saying] of setting.sayings.entries()) {
    const { belief } = saying;
    const scope = scopeOf(saying, item, setting.catalogue);
    const isUnmarked = saying.link !== 'but' && !saying.asks && scope === 'unnamed' && !hasKind(saying, ...marks);
    const stances = new Map<Stance, number>();
    for (const label of answerLabels.filter((each) => belief.chanceOf([each]) >= negligibleChance)) {
      const stance = stanceOf(label === belief.label ? saying.label : label, { saying, index, scope }, item, setting);
      const weight = isUnmarked && !['yes', 'reason', 'silent'].includes(stance) ? unmarkedWeight : 1;
      add(stances, counts({ saying, scope, stance }) ? stance : 'silent', weight * belief.chanceOf([label]));
    }
    votes.push({ saying, scope, stance: likeliest(stances, 'silent') });
    const next = new Map<number, number>();
    for (const [set, chance] of readings)
      for (const [stance, own] of stances) add(next, set | bits[stance], chance * own);
    readings = next;
  }

  const intents = new Map<AnswerIntent, number>();
  for (const [set, chance] of readings) {
    const has: Has = (stance) => (set & bits[stance]) !== 0;
    add(intents, decide(has), chance * plausibility(has));
  }
  const intent = likeliest(intents, 'UNDECIDED');
  const total = [...intents.values()].reduce((sum, chance) => sum + chance, 0);
  return { intent, confidence: Math.min(mostConfidence, (intents.get(intent) ?? 0) / total), votes };
}
