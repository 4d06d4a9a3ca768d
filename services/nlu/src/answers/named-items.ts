import type { ItemMention, Names, Span } from '@answergraph/domains';
import type { Word } from '../wording/words.ts';
import { hasYears } from './relation.ts';

/** In "the 2008 only if it is the 1.4" the engine narrows the year. */
function withStrayVersions(items: readonly ItemMention[]): readonly ItemMention[] {
  const [owner, other] = items.filter((item) => item.model !== undefined || item.brand !== undefined || hasYears(item));
  const strays = items.filter((item) => item !== owner);
  if (!owner || other || owner.model !== undefined || strays.length === 0) return items;
  return strays.map(({ attributes, unread }) => ({
    ...owner,
    attributes: { ...owner.attributes, ...attributes },
    unread: [...owner.unread, ...unread],
  }));
}

/** In "only the 1.6: Gol 2010, Fox 2010" the engine leads the list, and so holds for each. */
function withLeadingVersions(items: readonly ItemMention[], listStart: number): readonly ItemMention[] {
  const leading = items.filter(({ start, attributes }) => start < listStart && Object.keys(attributes).length > 0);
  if (leading.length === 0) return items;
  return items.flatMap((item) => {
    if (leading.includes(item)) return item.model === undefined ? [] : [item];
    return leading.map(({ attributes }) => ({ ...item, attributes: { ...attributes, ...item.attributes } }));
  });
}

/** In "the Gol 2010 and the Fox 2010 1.6" the engine may be said of both. The narrower reading is true either way. */
export function withTrailingEngine(item: ItemMention, listed: readonly ItemMention[]): ItemMention {
  const engine = listed.at(-1)?.attributes.engine;
  const isAlone = listed.every(
    (other) => other.attributes.engine === undefined || other.model === listed.at(-1)?.model,
  );
  return engine === undefined || !isAlone ? item : { ...item, attributes: { engine, ...item.attributes } };
}

/** "2 or 4 doors" names every body, though only its end reads as one. */
export function withAnyDoors(items: readonly ItemMention[], words: readonly Word[]): readonly ItemMention[] {
  const namesBoth = words.some(
    (word, at) =>
      word.kind === 'SPEC' && ['and', 'or'].includes(words[at - 1]?.kind ?? '') && words[at - 2]?.written === '2',
  );
  if (!namesBoth) return items;
  return items.flatMap((item) => {
    const all = Object.entries(item.attributes);
    const kept = all.filter(([, value]) => value !== '4-door');
    const isEmptied =
      kept.length === 0 && all.length > 0 && item.model === undefined && !hasYears(item) && item.unread.length === 0;
    return isEmptied ? [] : [{ ...item, attributes: Object.fromEntries(kept) }];
  });
}

/** The items of a clause, each with the versions that the clause puts on it. */
export function itemsNamedIn(clause: Span, names: Names): readonly ItemMention[] {
  const items = names.itemsWithin([clause], true);
  const first = names.entities.find(
    ({ name, start }) => start >= clause.start && ['brand', 'model', 'year'].includes(name),
  );
  const isList = first && items.filter(({ model }) => model !== undefined).length > 1;
  return isList ? withLeadingVersions(items, first.start) : withStrayVersions(items);
}
