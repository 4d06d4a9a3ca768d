import type { ItemMention, Names } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind, type Clause } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { hasYears } from './relation.ts';

/** A clause of an answer as it reads among its neighbours. */
export interface Saying extends Clause<AnswerLabel> {
  readonly label: AnswerLabel;
  /** What it is about; empty when that is whatever was asked. */
  readonly items: readonly ItemMention[];
  /** It tells of the speaker's own item: "it fit mine". */
  readonly isOwn: boolean;
}

const claims: readonly AnswerLabel[] = [
  'agrees',
  'denies',
  'fits',
  'misfits',
  'only',
  'made-for',
  'same',
  'differs',
  'universal',
  'likely',
];
export const refusals: readonly AnswerLabel[] = ['denies', 'misfits', 'differs'];
export const consents: readonly AnswerLabel[] = ['agrees', 'fits'];

/** A range of years without a model is of the model named before it, or else of the only one asked about. */
function withModel(item: ItemMention, earlier: readonly ItemMention[], { items, inTitle }: Question): ItemMention {
  if (item.model !== undefined || item.unread.length > 0 || !hasYears(item)) return item;
  const models = [earlier, items, inTitle]
    .map((some) => some.filter(({ model }) => model !== undefined))
    .find((some) => some.length > 0);
  const [owner] = models ?? [];
  if (!owner || models?.some(({ model }) => model !== owner.model) || (item.brand ?? owner.brand) !== owner.brand)
    return item;
  const { domain, brand, model, unread } = owner;
  return { ...item, domain, brand, model, unread, confidence: Math.min(item.confidence, owner.confidence) };
}

function withItems(clauses: readonly Clause<AnswerLabel>[], names: Names, question: Question): Saying[] {
  const sayings: Saying[] = [];
  let earlier: readonly ItemMention[] = [];
  for (const clause of clauses) {
    const { label } = clause.belief;
    const before = sayings.at(-1);
    const own = names.itemsWithin([clause], true).map((item) => withModel(item, earlier, question));
    if (own.some(({ model }) => model !== undefined)) earlier = own;
    // "I have a Gol 2012 and it fits."
    const topic =
      own.length === 0 &&
      label !== 'item' &&
      (before?.label === 'item' || (before?.isOwn && before.sentence === clause.sentence && clause.link !== 'but'))
        ? before
        : undefined;
    const isOwn =
      hasKind(clause, 'mine') ||
      (hasKind(clause, 'me') && label !== 'hedge' && !hasKind(clause, 'know', 'yours', 'check')) ||
      (topic?.isOwn ?? false);
    sayings.push({ ...clause, label, items: topic?.items ?? own, isOwn });
  }
  return sayings;
}

/** What a clause is, given those beside it in its sentence. */
function labelInContext(saying: Saying, before: Saying | undefined, after: Saying | undefined): AnswerLabel {
  const { label } = saying;
  const isBareIf = (each: Saying | undefined): boolean => each?.label === 'if' && !hasKind(each, 'fit', 'yes', 'only');
  if (saying.asks && claims.includes(label) && !hasKind(saying, 'yes')) return 'asks';
  if (isBareIf(saying)) {
    const consequence = after && after.link !== 'but' && after.items.length === 0 ? after : undefined;
    const isRefused = consequence
      ? refusals.includes(consequence.label) || consequence.label === 'elsewhere'
      : before?.label === 'misfits' && saying.link !== 'but';
    return isRefused ? 'unless' : label;
  }
  if (isBareIf(before) && saying.link !== 'but' && saying.items.length === 0 && refusals.includes(label))
    return 'remark';
  if (isBareIf(after) && after?.link === 'none' && label === 'misfits') return 'remark';
  // "I think | it fits", "we have another | that fits".
  const governs = before && ['hedge', 'elsewhere', 'asks', 'check'].includes(before.label) && saying.link === 'none';
  return governs && claims.includes(label) ? before.label : label;
}

export function sayingsOf(clauses: readonly Clause<AnswerLabel>[], names: Names, question: Question): Saying[] {
  const sayings = withItems(clauses, names, question);
  let isOfAnother = false;
  return sayings.map((saying, index) => {
    const [before, after] = [sayings[index - 1], sayings[index + 1]].map((each) =>
      each?.sentence === saying.sentence ? each : undefined,
    );
    const label = labelInContext(saying, before, after);
    // Once another product is offered, "it fits" is said of that one.
    if (isOfAnother && (label === 'fits' || label === 'agrees' || label === 'made-for') && !hasKind(saying, 'only'))
      return { ...saying, label: 'elsewhere' };
    isOfAnother ||= label === 'elsewhere';
    return { ...saying, label };
  });
}
