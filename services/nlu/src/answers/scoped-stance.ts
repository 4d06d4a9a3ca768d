import type { ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind } from '../reading/clauses.ts';
import { numberKey } from '../wording/words.ts';
import { hasYears } from './relation.ts';
import type { Saying } from './sayings.ts';
import type { Scope, Stance } from './stance.ts';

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
  item: { narrower: 'within' },
  shop: {},
  courtesy: {},
  remark: {},
};

function namesOnlyVersions({ items }: Saying): boolean {
  return items.every((item) => item.model === undefined && item.brand === undefined && !hasYears(item));
}

/** A clause that names something which the question left out. */
function narrowerStance(label: AnswerLabel, saying: Saying, asked: ItemMention): Stance | undefined {
  const { items, isOwn } = saying;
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
    !hasKind(saying, 'yours') &&
    !hasCue(saying, 'both') &&
    added.some((name) => name !== 'position' && name !== 'generation');
  return label === 'fits' && picksOne ? 'condition' : undefined;
}

/** A clause whose names cover the asked item, but may not be all that it says of it. */
function coveringStance(label: AnswerLabel, saying: Saying, asked: ItemMention): Stance | undefined {
  const { items, isOwn, isQualified } = saying;
  const isDated = items.some(hasYears);
  const namesOnly = !isDated && items.every(({ attributes }) => Object.keys(attributes).length === 0);
  if (hasKind(saying, 'month') && ['fits', 'only', 'if'].includes(label) && !isOwn) return 'condition';
  if (isOwn && !isDated && hasYears(asked) && (label === 'fits' || label === 'misfits')) return 'silent';
  if (isQualified && label === 'misfits' && !isOwn && asked.unread.length === 0) return 'limit';
  if (label === 'misfits' && (hasKind(saying, 'except', 'only') || namesOnlyVersions(saying))) return 'exception';
  if (label === 'if' && (isQualified || namesOnly)) return 'condition';
  if (isQualified && !isDated && (label === 'only' || label === 'unless')) return 'limit';
  if (isQualified && label === 'fits' && !isOwn && asked.unread.length === 0) return 'limit';
  // "It should fit any 2006 to 2010" gives its reason.
  if (label === 'likely' && items.some(({ yearFrom, yearTo }) => yearFrom !== yearTo)) return 'reason';
  return label === 'made-for' && namesOnly && (isQualified || hasYears(asked)) ? 'support' : undefined;
}

/** "Only if it is the 1.6", asked of the 1.0, is a no. */
function apartStance(label: AnswerLabel, saying: Saying, asked: ItemMention): Stance | undefined {
  if (label === 'only' && namesOnlyVersions(saying)) return 'exception';
  // "It fits up to 2012" says where fitting ends.
  const isBound = ({ model, yearFrom, yearTo }: ItemMention): boolean =>
    model === asked.model && (yearFrom === undefined) !== (yearTo === undefined);
  if (label === 'fits' && saying.items.every(isBound)) return 'hint';
  if (label !== 'if') return undefined;
  if (hasKind(saying, 'only')) return 'no';
  return saying.items.some(({ model }) => model && model !== asked.model) ? 'qualm' : undefined;
}

function unnamedStance(label: AnswerLabel, saying: Saying): Stance | undefined {
  if (saying.isOwn && label === 'misfits') return 'qualm';
  if (saying.isOwn && (label === 'fits' || label === 'differs')) return 'silent';
  // "It is the same as the one that I took off" compares parts, not items.
  if (saying.isOwn && label === 'same') return 'support';
  if (saying.isOwn && label === 'needs') return 'limit';
  if (label === 'misfits' && hasKind(saying, 'except')) return 'limit';
  // "Any car that takes an H11" leaves open whether this one does.
  if (label === 'if' && hasKind(saying, 'all') && !hasKind(saying, 'if')) return 'qualm';
  const isBounded = saying.isQualified || hasKind(saying, 'alter') || saying.words.some(({ key }) => key === numberKey);
  return label === 'universal' && isBounded ? 'qualm' : undefined;
}

/** Asked of a Silverado 1500, "it fits your Silverado" is about that one. */
function unclearStance(label: AnswerLabel, saying: Saying, asked: ItemMention): Stance | undefined {
  const isShortName = saying.items.every((item) => !hasYears(item) && asked.model?.startsWith(`${item.model} `));
  // A Corolla Cross is no Corolla, so only a number may be left out without a "your".
  const isSame =
    hasKind(saying, 'yours') ||
    (!saying.isOwn && saying.items.every(({ model = '' }) => /^ \d+$/.test(asked.model?.slice(model.length) ?? '')));
  return isShortName && isSame && !saying.isQualified ? stances[label].unnamed : undefined;
}

const exceptions = {
  unnamed: unnamedStance,
  covers: coveringStance,
  narrower: narrowerStance,
  apart: apartStance,
  unclear: unclearStance,
};

/** What a clause with the given label says of an item by itself. */
export function scopedStance(label: AnswerLabel, saying: Saying, scope: Scope, asked: ItemMention): Stance {
  return exceptions[scope](label, saying, asked) ?? stances[label][scope] ?? 'silent';
}
