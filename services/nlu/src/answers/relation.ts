import { nameKey, type Catalogue, type ItemMention } from '@answergraph/domains';

/**
 * How an item that the answer names stands to one that was asked about: it `covers` it, is `narrower` by something
 * that the question left out, is `apart` from it, or is `unclear`.
 */
export type Relation = 'covers' | 'narrower' | 'apart' | 'unclear';

function byName(named: ItemMention, asked: ItemMention): Relation {
  if (named.model === undefined) {
    if (named.brand !== undefined && asked.brand !== undefined && named.brand !== asked.brand) return 'apart';
    return named.domain === asked.domain ? 'covers' : 'unclear';
  }
  if (asked.model === undefined) return 'unclear';
  const [one, other] = [nameKey(named.model), nameKey(asked.model)];
  if (one === other) return 'covers';
  // A Silverado may or may not be a Silverado 1500, but an iPhone 13 is no iPhone 13 Pro.
  const isFamily = (short: string, long: string): boolean => !/\d/.test(short) && long.startsWith(`${short} `);
  return isFamily(named.model, asked.model) || (isFamily(asked.model, named.model) && /\d/.test(named.model))
    ? 'unclear'
    : 'apart';
}

export function hasYears({ yearFrom, yearTo }: ItemMention): boolean {
  return yearFrom !== undefined || yearTo !== undefined;
}

function byYears(named: ItemMention, asked: ItemMention): Relation {
  if (!hasYears(named)) return 'covers';
  if (!hasYears(asked)) return 'unclear';
  const [from, to] = [named.yearFrom ?? -Infinity, named.yearTo ?? Infinity];
  const [askedFrom, askedTo] = [asked.yearFrom ?? -Infinity, asked.yearTo ?? Infinity];
  if (from > to) return 'unclear';
  if (from > askedTo || to < askedFrom) return 'apart';
  return from <= askedFrom && askedTo <= to ? 'covers' : 'unclear';
}

function byAttributes(named: ItemMention, asked: ItemMention, catalogue: Catalogue): Relation[] {
  return Object.entries(named.attributes).map(([name, value]) => {
    const own = asked.attributes[name];
    if (own === undefined) return 'narrower';
    const comparison = catalogue.compareAttribute(asked.domain, name, value, own);
    if (comparison === 'different') return 'apart';
    return comparison === 'equal' || comparison === 'wider' ? 'covers' : 'narrower';
  });
}

export function relationOf(named: ItemMention, asked: ItemMention, catalogue: Catalogue): Relation {
  const unread = named.unread.filter((word) => !asked.unread.some((own) => nameKey(own) === nameKey(word)));
  const relations = [byName(named, asked), byYears(named, asked), ...byAttributes(named, asked, catalogue)];
  if (unread.length > 0) relations.push(named.model === undefined ? 'unclear' : 'narrower');
  return (['apart', 'unclear', 'narrower'] as const).find((relation) => relations.includes(relation)) ?? 'covers';
}

/** The asked item, held to what a narrower one adds. */
export function narrowed(asked: ItemMention, named: ItemMention, catalogue: Catalogue): ItemMention {
  const attributes = { ...asked.attributes };
  for (const [name, value] of Object.entries(named.attributes)) {
    const own = attributes[name];
    const comparison = own === undefined ? 'narrower' : catalogue.compareAttribute(asked.domain, name, value, own);
    if (comparison === 'narrower') attributes[name] = value;
    if (comparison === 'overlapping') attributes[name] = `${own} ${value}`;
  }
  return { ...asked, attributes, unread: [...new Set([...asked.unread, ...named.unread])] };
}
