import type { ItemMention, Names } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind, type Clause } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { isPlaceholder } from '../wording/words.ts';
import { isEcho, isRestriction } from './echoes.ts';
import { itemsNamedIn, withAnyDoors } from './named-items.ts';
import { hasYears } from './relation.ts';
import type { Saying } from './sayings.ts';
import { ownsTheSame, reminiscencesIn } from './speaker.ts';

export const refusals: readonly AnswerLabel[] = ['denies', 'misfits', 'differs', 'elsewhere'];

/** A range of years without a model is of the model named before it, or else of the only one asked about. */
function withModel(item: ItemMention, earlier: readonly ItemMention[], { items, inTitle }: Question): ItemMention {
  if (item.model !== undefined || item.unread.length > 0 || !hasYears(item)) return item;
  const owners = [earlier, items, inTitle]
    .map((some) => some.filter(({ model }) => model !== undefined))
    .find((some) => some.length > 0);
  const [owner] = owners ?? [];
  if (!owner || owner.domain !== item.domain || owners?.some(({ model }) => model !== owner.model)) return item;
  if ((item.brand ?? owner.brand) !== owner.brand) return item;
  // Asked about the 1.0, "it fits 2010 to 2014" may be true of the 1.0 alone.
  const attributes = { ...(owners?.length === 1 ? owner.attributes : {}), ...item.attributes };
  const { brand, model, unread } = owner;
  return { ...item, brand, model, unread, attributes, confidence: Math.min(item.confidence, owner.confidence) };
}

function itemsOf(clause: Clause<AnswerLabel>, names: Names, question: Question): readonly ItemMention[] {
  const named = withAnyDoors(itemsNamedIn(clause, names), clause.words);
  const [first, second, third] = question.items;
  // "Only the first", of two that were asked about.
  if (named.length > 0 || !first || !second || third) return named;
  return [...(hasKind(clause, 'first') ? [first] : []), ...(hasKind(clause, 'second') ? [second] : [])];
}

function isQualified({ words }: Clause<AnswerLabel>): boolean {
  const after = words.slice(Math.max(0, words.findIndex(isPlaceholder)));
  return (
    words.some(({ kind }) => kind === 'era') ||
    after.some(
      ({ kind }, at) =>
        ['with', 'without', 'that', 'have', 'use', 'include'].includes(kind) &&
        after[at + 1] !== undefined &&
        !after
          .slice(at + 1, at + 3)
          .some(
            (next) =>
              isPlaceholder(next) ||
              ['problem', 'alter', 'not', 'well', 'all', 'or', 'this', 'same', 'shop', 'yours', 'shape'].includes(
                next.kind,
              ),
          ),
    )
  );
}

/** Each clause with the items that it is about, named in it or carried over from the one before. */
export function withItems(clauses: readonly Clause<AnswerLabel>[], names: Names, question: Question): Saying[] {
  const sayings: Saying[] = [];
  const reminiscences = reminiscencesIn(clauses);
  let earlier: readonly ItemMention[] = [];
  for (const clause of clauses) {
    const { label } = clause.belief;
    const before = sayings.at(-1);
    // After "only the two-door", "the Fox too" may hold for the two-door Fox alone.
    const versions = before && isRestriction(before) && isEcho(clause) ? before.items[0]?.attributes : undefined;
    const named = itemsOf(clause, names, question);
    // Years that are left over beside another model belong to neither for sure.
    const hasRival = (item: ItemMention): boolean =>
      named.some(({ model, start }) => model !== undefined && start < item.start);
    const own = named
      .map((item) => (hasRival(item) ? item : withModel(item, earlier, question)))
      .map((item) => (versions ? { ...item, attributes: { ...versions, ...item.attributes } } : item));
    if (own.some(({ model }) => model !== undefined)) earlier = own;
    // "I have a Gol 2012 and it fits."
    const goesOn =
      before?.label === 'item' || (before?.isOwn === true && !hasKind(clause, 'yours', 'should', 'maybe', 'know'));
    // "The 1.6 is different, so it won't fit" is about the 1.6.
    const concludes =
      before?.label === 'differs' && refusals.includes(label) && (clause.link === 'none' || clause.link === 'because');
    // "2006 is the last year | this fits" is one thought.
    const wasCut =
      clause.link === 'none' &&
      (before?.label === 'remark' || before?.label === 'courtesy') &&
      before.items.length > 0 &&
      !hasKind(before, 'me');
    const topic = own.length === 0 && (goesOn || concludes || wasCut) && label !== 'same' ? before : undefined;
    const isOwn =
      hasKind(clause, 'mine') ||
      (own.length === 0 && reminiscences.has(clause)) ||
      (hasKind(clause, 'me') &&
        (label === 'item' || label === 'needs' || hasKind(clause, 'install', 'use', 'buy', 'have')));
    sayings.push({
      ...clause,
      label,
      items: topic?.items ?? own,
      isOwn: (isOwn && !ownsTheSame(clause)) || topic?.isOwn === true,
      isQualified: isQualified(clause),
    });
  }
  return sayings;
}
