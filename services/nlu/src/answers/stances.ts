import type { Catalogue, ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { hasYears, relationOf, type Relation } from './relation.ts';
import type { Saying } from './sayings.ts';

/** What one clause says of one item. `decide` weighs them against each other. */
export type Stance =
  | 'yes'
  | 'no'
  /** A no that outweighs a wider yes: "except the Rebel". */
  | 'exception'
  | 'condition'
  /** A condition beside a yes, and nothing alone. */
  | 'limit'
  /** Holds a yes to a narrower item, and is none itself. */
  | 'within'
  /** "It should fit": a yes only with `support` or a `reason`. */
  | 'likely'
  | 'support'
  /** A yes or a no that is implied, and gives way to a plain word. */
  | 'reason'
  | 'hint'
  /** Spoils a yes. */
  | 'qualm'
  /** Spoils everything. */
  | 'doubt'
  | 'silent';

export interface Setting {
  readonly catalogue: Catalogue;
  readonly question: Question;
  readonly sayings: readonly Saying[];
}

/** `unnamed`: the clause names no item. */
export type Scope = Relation | 'unnamed';
type Stances = Readonly<Partial<Record<Scope, Stance>>>;

const unlessApart = (stance: Stance): Stances => ({
  unnamed: stance,
  covers: stance,
  narrower: stance,
  unclear: stance,
});

const stances: Readonly<Record<AnswerLabel, Stances>> = {
  agrees: { covers: 'yes', narrower: 'yes' },
  denies: { covers: 'no', narrower: 'limit' },
  fits: { unnamed: 'yes', covers: 'yes', narrower: 'yes' },
  misfits: { unnamed: 'no', covers: 'no', narrower: 'limit', unclear: 'qualm' },
  only: { unnamed: 'limit', covers: 'yes', narrower: 'condition', apart: 'no', unclear: 'limit' },
  'made-for': { covers: 'reason', narrower: 'within', apart: 'hint' },
  universal: { unnamed: 'reason', covers: 'yes' },
  if: { unnamed: 'condition', covers: 'yes', narrower: 'condition', apart: 'hint', unclear: 'condition' },
  unless: { unnamed: 'limit', covers: 'exception', narrower: 'limit', unclear: 'limit' },
  needs: unlessApart('condition'),
  caveat: unlessApart('limit'),
  likely: { unnamed: 'likely', covers: 'likely', narrower: 'likely' },
  hedge: unlessApart('doubt'),
  check: {},
  asks: unlessApart('qualm'),
  elsewhere: {},
  same: { unnamed: 'reason', covers: 'reason', apart: 'support', unclear: 'support' },
  differs: { unnamed: 'hint', covers: 'hint', narrower: 'limit' },
  item: {},
  shop: {},
  courtesy: {},
  remark: {},
};

export function scopeOf({ items }: Saying, asked: ItemMention, catalogue: Catalogue): Scope {
  if (items.length === 0) return 'unnamed';
  const relations = items.map((item) => relationOf(item, asked, catalogue));
  return (['covers', 'narrower', 'unclear'] as const).find((relation) => relations.includes(relation)) ?? 'apart';
}

/** A yes or no without a verb answers the question only if nothing beside it claims it for something else. */
function bareStance(
  isYes: boolean,
  index: number,
  asked: ItemMention,
  { question, sayings, catalogue }: Setting,
): Stance {
  if (question.yesMeans === 'unclear') return 'silent';
  if (question.yesMeans === 'trouble') return isYes ? 'limit' : 'reason';
  const [before, saying, next] = [sayings[index - 1], sayings[index], sayings[index + 1]];
  if (before?.sentence === saying?.sentence && (before?.label === 'shop' || before?.label === 'remark'))
    return 'silent';
  if (next && next.link !== 'but' && (next.sentence === saying?.sentence || next.isOwn)) {
    const isOtherMatter = next.label === 'shop' || (next.label === 'remark' && hasKind(next, 'include'));
    if (isOtherMatter && next.words[0]?.kind !== 'and' && (isYes || hasKind(next, 'not'))) return 'silent';
    // "No, no problem at all."
    if (!isYes && next.label === 'fits' && next.words.slice(0, 2).some(({ kind }) => kind === 'not')) return 'silent';
    const echoes = isYes && ['fits', 'made-for', 'item'].includes(next.label);
    if (echoes && scopeOf(next, asked, catalogue) === 'apart' && !hasKind(next, 'also')) return 'silent';
  }
  return isYes ? 'yes' : 'no';
}

/** Where the clause names the asked item, but not so that its names alone settle the matter. */
function looseStance(label: AnswerLabel, saying: Saying, scope: Scope, asked: ItemMention): Stance | undefined {
  const isDated = saying.items.some(hasYears);
  // Which years make a generation is not known here.
  const byGeneration =
    scope === 'narrower' &&
    !isDated &&
    saying.items.every(({ attributes }) => attributes['generation'] && !asked.attributes['generation']);
  if (byGeneration && label === 'fits') return 'within';
  if (byGeneration && label === 'only') return 'limit';
  const [only, other] = saying.items;
  if (
    scope === 'narrower' &&
    label === 'fits' &&
    !other &&
    only?.attributes['equipment'] &&
    !asked.attributes['equipment']
  )
    return 'condition';
  if (scope !== 'covers') return undefined;
  const namesOnly = !isDated && saying.items.every(({ attributes }) => Object.keys(attributes).length === 0);
  if (saying.isOwn && !isDated && hasYears(asked) && (label === 'fits' || label === 'misfits')) return 'silent';
  if (label === 'if' && (saying.isQualified || namesOnly)) return 'condition';
  if (saying.isQualified && !isDated && ['only', 'unless', 'misfits'].includes(label)) return 'limit';
  if (
    saying.isQualified &&
    label === 'fits' &&
    !saying.isOwn &&
    asked.unread.length === 0 &&
    !(isDated && hasKind(saying, 'era'))
  )
    return 'limit';
  // "It should fit any 2006 to 2010" gives its reason.
  if (label === 'likely' && saying.items.some(({ yearFrom, yearTo }) => yearFrom !== yearTo)) return 'reason';
  return label === 'made-for' && namesOnly && (saying.isQualified || hasYears(asked)) ? 'support' : undefined;
}

/** What a clause would say of an item if it had the given label. */
export function stanceOf(
  label: AnswerLabel,
  { saying, index, scope }: { readonly saying: Saying; readonly index: number; readonly scope: Scope },
  asked: ItemMention,
  setting: Setting,
): Stance {
  if (scope === 'unnamed' && (label === 'agrees' || label === 'denies'))
    return bareStance(label === 'agrees', index, asked, setting);
  if (scope === 'unnamed' && saying.isOwn && ['fits', 'misfits', 'needs', 'differs'].includes(label)) {
    return label === 'needs' ? 'limit' : 'silent';
  }
  const isObjection =
    saying.link === 'but' && (label === 'check' || (label === 'remark' && !hasKind(saying, 'include')));
  if (isObjection && scope !== 'apart') return 'qualm';
  if (
    label === 'universal' &&
    (saying.isQualified || hasKind(saying, 'alter') || saying.words.some(({ key }) => key === '0'))
  )
    return 'limit';
  if (label === 'misfits' && scope === 'unnamed' && hasKind(saying, 'except')) return 'limit';
  if (label === 'misfits' && scope === 'covers' && hasKind(saying, 'except', 'only')) return 'exception';
  // "Any car that takes an H11" leaves open whether this one does.
  if (label === 'if' && scope === 'unnamed' && hasKind(saying, 'all') && !hasKind(saying, 'if')) return 'qualm';
  if (label === 'if' && hasKind(saying, 'not', 'except', 'unless')) return 'condition';
  if (label === 'if' && scope === 'apart' && hasKind(saying, 'only')) return 'no';
  if (label === 'if' && scope === 'apart' && saying.items.some(({ model }) => model && model !== asked.model))
    return 'qualm';
  return looseStance(label, saying, scope, asked) ?? stances[label][scope] ?? 'silent';
}
