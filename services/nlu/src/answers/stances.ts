import type { Catalogue, ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { numberKey } from '../wording/words.ts';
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
  if (question.yesMeans === 'trouble')
    return isYes
      ? 'limit'
      : question.clauses.some((clause) => hasKind(clause, 'fit', 'problem'))
        ? 'reason'
        : 'support';
  const [before, saying, next] = [sayings[index - 1], sayings[index], sayings[index + 1]];
  if (before?.sentence === saying?.sentence && (before?.label === 'shop' || before?.label === 'remark'))
    return 'silent';
  if (next && next.link !== 'but' && (next.sentence === saying?.sentence || next.isOwn)) {
    const isOtherMatter = next.label === 'shop' || (next.label === 'remark' && hasKind(next, 'include'));
    if (
      isOtherMatter &&
      saying &&
      !hasKind(saying, 'buy', 'fit') &&
      next.words[0]?.kind !== 'and' &&
      (isYes || hasKind(next, 'not'))
    )
      return 'silent';
    // "No, no problem at all."
    if (!isYes && next.label === 'fits' && next.words.slice(0, 2).some(({ kind }) => kind === 'not')) return 'silent';
    const echoes = isYes && ['fits', 'made-for', 'item'].includes(next.label);
    if (echoes && scopeOf(next, asked, catalogue) === 'apart' && !hasKind(next, 'also')) return 'silent';
  }
  return isYes ? 'yes' : 'no';
}

/** A clause that names something which the question left out. */
function narrowerStance(label: AnswerLabel, { items, isOwn }: Saying, asked: ItemMention): Stance | undefined {
  const added = items.flatMap(({ attributes }) => Object.keys(attributes)).filter((name) => !asked.attributes[name]);
  const addsOnly = (name: string): boolean => added.length > 0 && added.every((each) => each === name);
  // The side that a part is for describes the product.
  if (addsOnly('position') && label === 'only') return 'within';
  // Which years make a generation is not known here.
  if (added.includes('generation') && !items.some(hasYears))
    return label === 'fits' ? 'within' : label === 'only' ? 'limit' : undefined;
  // "It fits the 1.6" picks one version out; "the 1.0 and the 1.6" names them all.
  const picksOne =
    items.length === 1 &&
    !isOwn &&
    !addsOnly('position') &&
    (items[0]?.model === undefined || added.includes('equipment'));
  return label === 'fits' && picksOne ? 'condition' : undefined;
}

/** A clause whose names cover the asked item, but may not be all that it says of it. */
function coveringStance(label: AnswerLabel, saying: Saying, asked: ItemMention): Stance | undefined {
  const { items, isOwn, isQualified } = saying;
  const isDated = items.some(hasYears);
  const namesOnly = !isDated && items.every(({ attributes }) => Object.keys(attributes).length === 0);
  if (hasKind(saying, 'month') && ['fits', 'only', 'if'].includes(label) && !isOwn) return 'condition';
  if (isOwn && !isDated && hasYears(asked) && (label === 'fits' || label === 'misfits')) return 'silent';
  if (label === 'misfits' && hasKind(saying, 'except', 'only')) return 'exception';
  if (label === 'if' && (isQualified || namesOnly)) return 'condition';
  if (isQualified && !isDated && ['only', 'unless', 'misfits'].includes(label)) return 'limit';
  if (isQualified && label === 'fits' && !isOwn && asked.unread.length === 0) return 'limit';
  // "It should fit any 2006 to 2010" gives its reason.
  if (label === 'likely' && items.some(({ yearFrom, yearTo }) => yearFrom !== yearTo)) return 'reason';
  return label === 'made-for' && namesOnly && (isQualified || hasYears(asked)) ? 'support' : undefined;
}

/** "Only if it is the 1.6", asked of the 1.0, is a no. */
function apartStance(label: AnswerLabel, saying: Saying, asked: ItemMention): Stance | undefined {
  if (label !== 'if') return undefined;
  if (hasKind(saying, 'only')) return 'no';
  return saying.items.some(({ model }) => model && model !== asked.model) ? 'qualm' : undefined;
}

function unnamedStance(label: AnswerLabel, saying: Saying): Stance | undefined {
  if (saying.isOwn && ['fits', 'misfits', 'differs'].includes(label)) return 'silent';
  if (saying.isOwn && label === 'needs') return 'limit';
  if (label === 'misfits' && hasKind(saying, 'except')) return 'limit';
  // "Any car that takes an H11" leaves open whether this one does.
  if (label === 'if' && hasKind(saying, 'all') && !hasKind(saying, 'if')) return 'qualm';
  const isBounded = saying.isQualified || hasKind(saying, 'alter') || saying.words.some(({ key }) => key === numberKey);
  return label === 'universal' && isBounded ? 'qualm' : undefined;
}

/** What follows "but" takes something back, even where it is not understood. */
function isObjection(label: AnswerLabel, saying: Saying): boolean {
  if (saying.link !== 'but') return false;
  return label === 'check' || ((label === 'remark' || label === 'courtesy') && !hasKind(saying, 'include', 'question'));
}

/** A clause of an answer, by its place there, and how it stands to an item. */
export interface Placed {
  readonly saying: Saying;
  readonly index: number;
  readonly scope: Scope;
}

const byScope = {
  unnamed: unnamedStance,
  covers: coveringStance,
  narrower: narrowerStance,
  apart: apartStance,
  unclear: () => undefined,
};

/** What a clause would say of an item if it had the given label. */
export function stanceOf(
  label: AnswerLabel,
  { saying, index, scope }: Placed,
  asked: ItemMention,
  setting: Setting,
): Stance {
  if (scope === 'unnamed' && (label === 'agrees' || label === 'denies'))
    return bareStance(label === 'agrees', index, asked, setting);
  if (scope !== 'apart' && isObjection(label, saying)) return 'qualm';
  if (label === 'if' && hasKind(saying, 'not', 'except', 'unless')) return 'condition';
  // "It depends" is no hedge when the answer goes on to say on what.
  const next = setting.sayings[index + 1];
  const isExplained = next && (next.label === 'if' || (['fits', 'only'].includes(next.label) && next.items.length > 0));
  if (label === 'hedge' && isExplained && hasKind(saying, 'depends') && !hasKind(saying, 'maybe')) return 'limit';
  return byScope[scope](label, saying, asked) ?? stances[label][scope] ?? 'silent';
}
