import type { Aside, ItemMention, Names, Span } from '@answergraph/domains';
import type { QuestionLabel } from '../classifier/labels.ts';
import { hasCue, hasKind, type Clause } from './clauses.ts';

export type QuestionClause = Clause<QuestionLabel>;

export const aboutFit: readonly QuestionLabel[] = ['fit', 'open', 'trouble'];
export const isAboutFit = ({ belief }: QuestionClause): boolean => belief.chanceOf(aboutFit) >= 0.5;

/** A question of its own that was not understood is about another matter too; a mere "né?" is not. */
export function isOther(clause: QuestionClause): boolean {
  const { belief, asks, link, words } = clause;
  const isUnfamiliar =
    belief.label === 'remark' &&
    asks &&
    link === 'sentence' &&
    !hasKind(clause, 'question') &&
    words.some(({ kind, key }) => kind === '' && key.length > 4);
  return !isAboutFit(clause) && (belief.label === 'other' || isUnfamiliar);
}

/** In "will this Gol mirror fit a Fox?" the Gol describes the product. */
function askedSpan(clause: QuestionClause, ownsAnother: boolean): Span {
  const { words } = clause;
  const verb = words.findIndex(({ kind }) => kind === 'fit');
  const namesAfter =
    verb >= 0 &&
    (ownsAnother
      ? hasKind({ words: words.slice(0, verb) }, 'this', 'of')
      : hasKind({ words: words.slice(verb) }, 'ITEM'));
  const isOwned = words.slice(0, verb).some(({ kind }) => kind === 'mine' || kind === 'have');
  return namesAfter && !isOwned ? { start: words[verb]?.start ?? clause.start, end: clause.end } : clause;
}

/** "Does it fit the Fox and the Gol? Both are 2019." */
function withSharedYear(items: ItemMention[], clauses: readonly QuestionClause[]): ItemMention[] {
  const [models, last] = [items.slice(0, -1), items.at(-1)];
  if (models.length !== 2 || last?.yearFrom === undefined || last.model !== undefined) return items;
  const { yearFrom, yearTo, domain } = last;
  const own = clauses.find(({ start, end }) => start <= last.start && last.end <= end);
  const isOfBoth = own && (hasCue(own, 'both') || hasKind(own, 'all')) && !hasKind(own, 'ITEM', 'not');
  const lackYears = models.every(
    (item) =>
      item.model !== undefined && item.domain === domain && item.yearFrom === undefined && item.yearTo === undefined,
  );
  if (!isOfBoth || !lackYears) return items;
  return models.map((item) => ({
    ...item,
    yearFrom,
    yearTo,
    attributes: { ...last.attributes, ...item.attributes },
    unread: [...item.unread, ...last.unread],
    confidence: Math.min(item.confidence, last.confidence),
  }));
}

function without(spans: readonly Span[], hole: Span): Span[] {
  return spans.flatMap(({ start, end }) =>
    [
      { start, end: Math.min(end, hole.start) },
      { start: Math.max(start, hole.end), end },
    ].filter((piece) => piece.start < piece.end),
  );
}

/** The items that a question asks about, without those that it merely mentions. */
export function askedItems(clauses: readonly QuestionClause[], names: Names, asides: readonly Aside[]): ItemMention[] {
  const denied = asides.filter(({ kind }) => kind !== 'accessory');
  const owns = clauses.some((clause) => clause.belief.label === 'owns' && hasKind(clause, 'ITEM'));
  const within = (some: readonly QuestionClause[]): ItemMention[] =>
    names.itemsWithin(
      denied.reduce(
        without,
        some.map((clause) => askedSpan(clause, owns)),
      ),
      true,
    );
  const hasModel = (items: readonly ItemMention[]): boolean => items.some(({ model }) => model !== undefined);
  const namesModel = (clause: QuestionClause): boolean => hasKind(clause, 'ITEM');
  // "Or only the 2015?" is about what the listing says, and "not the 2014" about what the shopper does not own.
  const isDigression = (clause: QuestionClause, index: number): boolean =>
    index > 0 &&
    (clause.words[0]?.kind === 'or'
      ? hasKind(clause, 'only')
      : clause.words[0]?.kind === 'not' && !hasKind(clause, 'fit'));
  const asking = clauses.filter(
    (clause, index) =>
      (isAboutFit(clause) || clause.belief.label === 'owns' || !(isOther(clause) || hasKind(clause, 'ITEM', 'YEAR'))) &&
      !isDigression(clause, index),
  );
  const items = within(asking);
  if (hasModel(items)) return withSharedYear(items, asking);
  const others = clauses.filter(
    (clause) =>
      !asking.includes(clause) &&
      namesModel(clause) &&
      (hasKind(clause, 'mine') || clause.belief.chanceOf(['owns', ...aboutFit]) > 0.1),
  );
  return others.length > 0
    ? within(clauses.filter((clause) => asking.includes(clause) || others.includes(clause)))
    : items;
}
