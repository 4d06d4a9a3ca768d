import type { ItemMention } from '@answergraph/domains';
import type { AnswerIntent } from '../reading/lessons.ts';
import { withTrailingEngine } from './named-items.ts';
import { narrowed, relationOf } from './relation.ts';
import type { Saying } from './sayings.ts';
import type { Setting } from './stance.ts';
import { verdictOn, type Vote } from './verdict.ts';

/** One yes, no or condition, tied to the item that it is about. */
export interface Statement {
  readonly intent: Exclude<AnswerIntent, 'UNDECIDED'>;
  readonly confidence: number;
  readonly item: ItemMention;
  readonly condition?: string | undefined;
  readonly secondary: boolean;
}

/** The clause's words, without the yes that leads up to its condition. */
function quote(text: string, { words, start, end, label }: Saying): string {
  const first = words.find(({ kind }) => !['yes', 'fit', 'this', 'will', 'be', 'well'].includes(kind));
  const opensCondition = label !== 'unless' && first && ['if', 'only', 'with'].includes(first.kind);
  return text.slice(opensCondition ? Math.max(start, first.start) : start, end);
}

function isNarrowing({ scope, stance }: Vote): boolean {
  return scope === 'narrower' && ['yes', 'within', 'likely'].includes(stance);
}

/** The items to which a clause holds its yes. */
function versionsIn(vote: Vote): readonly ItemMention[] {
  const { items } = vote.saying;
  if (isNarrowing(vote)) return items;
  const last = items.at(-1);
  if (vote.stance !== 'yes' || !last?.attributes.engine) return [];
  const others = items.filter(({ model, attributes }) => model !== last.model && !attributes.engine);
  return others.map((item) => withTrailingEngine(item, items));
}

export function askedStatements(text: string, asked: ItemMention, setting: Setting): Statement[] {
  const { intent, confidence, votes } = verdictOn(asked, setting);
  if (intent === 'UNDECIDED') return [];
  const statement = { intent, confidence, item: asked, secondary: false };
  if (intent === 'NONE') return [statement];
  if (intent === 'CONDITIONAL') {
    const limits = votes.filter((vote) => vote.stance === 'condition' || vote.stance === 'limit' || isNarrowing(vote));
    const condition = limits.map(({ saying }) => quote(text, saying)).join('; ');
    return condition ? [{ ...statement, condition }] : [];
  }
  const narrower = votes
    .flatMap(versionsIn)
    .filter((item) => relationOf(item, asked, setting.catalogue) === 'narrower');
  return narrower.length === 0
    ? [statement]
    : narrower.map((item) => ({ ...statement, item: narrowed(asked, item, setting.catalogue) }));
}
