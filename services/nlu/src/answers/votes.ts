import type { Catalogue, ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { relationOf, type Relation } from './relation.ts';
import type { Saying } from './sayings.ts';

/**
 * What one clause says of one asked item. A `hint` of a no and a `reason` for a yes give way to a plain word;
 * a `limit` is a condition only beside a yes; `doubt` spoils everything.
 */
export type Stance = 'yes' | 'no' | 'condition' | 'limit' | 'likely' | 'reason' | 'hint' | 'doubt' | 'silent';

export interface Vote {
  readonly saying: Saying;
  readonly stance: Stance;
  /** The narrower items to which a yes is held. */
  readonly within: readonly ItemMention[];
}

/** `unnamed`: the clause names no item. */
type Scope = Relation | 'unnamed';
type Stances = Readonly<Partial<Record<Scope, Stance>>>;

const always = (stance: Stance): Stances => ({ unnamed: stance, covers: stance, narrower: stance, unclear: stance });

const stances: Readonly<Record<AnswerLabel, Stances>> = {
  agrees: { unnamed: 'yes', covers: 'yes', narrower: 'yes' },
  denies: { unnamed: 'no', covers: 'no', narrower: 'limit' },
  fits: { unnamed: 'yes', covers: 'yes', narrower: 'yes' },
  misfits: { unnamed: 'no', covers: 'no', narrower: 'limit', unclear: 'doubt' },
  only: { unnamed: 'limit', covers: 'yes', narrower: 'condition', apart: 'no', unclear: 'limit' },
  'made-for': { covers: 'yes', narrower: 'yes', apart: 'hint' },
  universal: { unnamed: 'reason', covers: 'yes' },
  if: { unnamed: 'condition', covers: 'yes', narrower: 'condition', apart: 'hint', unclear: 'condition' },
  unless: { unnamed: 'limit', covers: 'no', narrower: 'limit', unclear: 'limit' },
  needs: always('condition'),
  caveat: always('limit'),
  likely: { unnamed: 'likely', covers: 'likely' },
  hedge: always('doubt'),
  check: {},
  asks: always('doubt'),
  elsewhere: {},
  same: { unnamed: 'reason', covers: 'reason' },
  differs: { unnamed: 'hint', covers: 'hint', narrower: 'limit' },
  item: {},
  shop: {},
  courtesy: {},
  remark: {},
};

export interface Setting {
  readonly catalogue: Catalogue;
  readonly question: Question;
  readonly sayings: readonly Saying[];
}

export function scopeOf({ items }: Saying, asked: ItemMention, catalogue: Catalogue): Scope {
  if (items.length === 0) return 'unnamed';
  const relations = items.map((item) => relationOf(item, asked, catalogue));
  return (['covers', 'narrower', 'unclear'] as const).find((relation) => relations.includes(relation)) ?? 'apart';
}

/** A yes or no without a verb answers the question only if nothing after it claims it for something else. */
function bareStance(
  label: AnswerLabel,
  saying: Saying,
  asked: ItemMention,
  { question, sayings, catalogue }: Setting,
): Stance {
  if (question.yesMeans === 'unclear') return 'silent';
  if (question.yesMeans === 'trouble') return label === 'denies' ? 'reason' : 'limit';
  const index = sayings.indexOf(saying);
  const [before, next] = [sayings[index - 1], sayings[index + 1]].map((each) =>
    each?.sentence === saying.sentence ? each : undefined,
  );
  if (before && (before.label === 'shop' || before.label === 'remark')) return 'silent';
  if (next && next.link !== 'but') {
    if (next.label === 'shop' && (label === 'agrees' || hasKind(next, 'not'))) return 'silent';
    if (next.label === 'remark' && label === 'agrees') return 'silent';
    const scope = scopeOf(next, asked, catalogue);
    const echoes =
      next.label === (label === 'agrees' ? 'fits' : 'misfits') || (label === 'agrees' && next.label === 'made-for');
    if (echoes && scope === 'apart' && !hasKind(next, 'also')) return 'silent';
  }
  return label === 'agrees' ? 'yes' : 'no';
}

/** What a clause would say of the asked item if it had the given label. */
export function stanceOf(label: AnswerLabel, saying: Saying, asked: ItemMention, setting: Setting): Stance {
  const scope = scopeOf(saying, asked, setting.catalogue);
  if (scope === 'unnamed' && (label === 'agrees' || label === 'denies'))
    return bareStance(label, saying, asked, setting);
  const isTestimony = saying.isOwn && ['fits', 'misfits', 'needs', 'made-for', 'differs'].includes(label);
  if (isTestimony && scope === 'unnamed') return label === 'needs' ? 'limit' : 'silent';
  if (saying.link === 'but' && (label === 'remark' || label === 'check') && scope !== 'apart') return 'doubt';
  if (label === 'if' && scope === 'apart' && hasKind(saying, 'only')) return 'no';
  if (label === 'if' && hasKind(saying, 'not', 'except', 'unless'))
    return scope === 'covers' ? 'no' : scope === 'apart' ? 'yes' : 'condition';
  return stances[label][scope] ?? 'silent';
}

export function votesOn(asked: ItemMention, setting: Setting): Vote[] {
  return setting.sayings.map((saying) => {
    const isNarrower = scopeOf(saying, asked, setting.catalogue) === 'narrower';
    const within = saying.items.filter(
      (item) => isNarrower && relationOf(item, asked, setting.catalogue) === 'narrower',
    );
    return { saying, stance: stanceOf(saying.label, saying, asked, setting), within };
  });
}
