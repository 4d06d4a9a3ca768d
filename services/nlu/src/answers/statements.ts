import type { ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import type { AnswerIntent } from '../reading/lessons.ts';
import { hasYears, narrowed, relationOf } from './relation.ts';
import type { Saying } from './sayings.ts';
import { verdictOn } from './verdict.ts';
import type { Setting } from './votes.ts';

/** One yes, no or condition, tied to the item that it is about. */
export interface Statement {
  readonly intent: Exclude<AnswerIntent, 'UNDECIDED'>;
  readonly confidence: number;
  readonly item: ItemMention;
  readonly condition?: string | undefined;
  readonly secondary: boolean;
}

const affirming: readonly AnswerLabel[] = ['fits', 'only', 'made-for'];

function quote(text: string, sayings: readonly Saying[]): string {
  return sayings.map(({ start, end }) => text.slice(start, end)).join('; ');
}

export function askedStatements(text: string, asked: ItemMention, setting: Setting): Statement[] {
  const { intent, confidence, votes } = verdictOn(asked, setting);
  if (intent === 'UNDECIDED') return [];
  const statement = { intent, confidence, item: asked, secondary: false };
  if (intent === 'NONE') return [statement];
  const within = votes.filter(({ stance }) => stance === 'yes').flatMap((vote) => vote.within);
  if (intent === 'FULL')
    return within.length === 0
      ? [statement]
      : within.map((item) => ({ ...statement, item: narrowed(asked, item, setting.catalogue) }));
  const limits = votes.filter(
    (vote) =>
      vote.stance === 'condition' || vote.stance === 'limit' || (vote.stance === 'yes' && vote.within.length > 0),
  );
  return [
    {
      ...statement,
      condition: quote(
        text,
        limits.map(({ saying }) => saying),
      ),
    },
  ];
}

/** What an answer says of items beyond those asked about. */
export function secondaryStatements(setting: Setting): Statement[] {
  const { sayings, question, catalogue } = setting;
  const isAsked = (item: ItemMention): boolean =>
    question.intent === 'COMPATIBILITY' &&
    question.items.some(
      (asked) =>
        relationOf(item, asked, catalogue) !== 'apart' &&
        (!hasYears(item) || (item.yearFrom === asked.yearFrom && item.yearTo === asked.yearTo)) &&
        item.model === asked.model,
    );
  return sayings.flatMap((saying) => {
    const intent = affirming.includes(saying.label) ? 'FULL' : saying.label === 'misfits' ? 'NONE' : undefined;
    const isQualified = sayings.some(
      (other) =>
        ['if', 'unless', 'needs', 'caveat'].includes(other.label) ||
        (other.label === 'hedge' &&
          other.items.length === 0 &&
          other.sentence === saying.sentence &&
          saying.link !== 'but'),
    );
    if (!intent || isQualified) return [];
    const confidence = saying.belief.chanceOf(intent === 'FULL' ? affirming : ['misfits', 'denies']);
    return saying.items
      .filter(
        (item) =>
          item.model !== undefined && !isAsked(item) && (item.yearFrom === undefined) === (item.yearTo === undefined),
      )
      .map((item): Statement => ({ intent, confidence, item, secondary: true }));
  });
}
