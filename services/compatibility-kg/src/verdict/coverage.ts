import { nameKey, specification, type Catalogue, type Item } from '@answergraph/domains';
import { variant } from '../catalogue/variant.ts';
import { modelKeyOf, type Fact } from '../graph/fact.ts';
import { commonYears, yearsOf } from '../graph/years.ts';

/** Attribute values by name, where "brand" and "year" count as attributes. */
export type Details = Readonly<Record<string, string>>;

/**
 * A fact covers an item that matches everything the fact names. This gives what the fact names and the item leaves
 * open: nothing when the fact covers it, and undefined when the fact is about something else.
 */
export function openDetails(
  catalogue: Catalogue,
  fact: Pick<Fact, 'item' | 'lastYear'>,
  asked: Item,
): Details | undefined {
  const { item } = fact;
  if (!item) return {};
  if (item.domain !== asked.domain || modelKeyOf(item) !== modelKeyOf(asked)) return undefined;
  if (!commonYears(yearsOf(item, fact.lastYear), yearsOf(asked))) return undefined;

  const open: Record<string, string> = {};
  if (item.yearFrom !== undefined && asked.yearFrom === undefined) open.year = String(item.yearFrom);
  if (item.brand !== undefined) {
    if (asked.brand === undefined) open.brand = item.brand;
    else if (nameKey(asked.brand) !== nameKey(item.brand)) return undefined;
  }
  for (const [name, value] of Object.entries(item.attributes)) {
    const match = matchValue(catalogue, asked, name, value);
    if (match === 'never') return undefined;
    if (match === 'perhaps') open[name] = value;
  }
  return open;
}

export function attributeOf(item: Item, name: string): string | undefined {
  return Object.hasOwn(item.attributes, name) ? item.attributes[name] : undefined;
}

/** Whether an item has the value that a fact names. */
export function matchValue(
  catalogue: Catalogue,
  item: Item,
  name: string,
  value: string,
): 'surely' | 'perhaps' | 'never' {
  if (name === variant) {
    // Words that nobody could read may hold beside any others, and may be what another shopper gives as a trim.
    return Object.values(item.attributes).some((given) => nameKey(given) === nameKey(value)) ? 'surely' : 'perhaps';
  }
  if (name === specification) {
    // A catalogue's description of the usual version holds unless the shopper says otherwise.
    const said = Object.values(item.attributes).join(' ');
    return catalogue.compareAttribute(item.domain, name, said, value) === 'different' ? 'never' : 'surely';
  }
  const given = attributeOf(item, name);
  if (given === undefined) return 'perhaps';
  const comparison = catalogue.compareAttribute(item.domain, name, given, value);
  if (comparison === 'different') return 'never';
  return comparison === 'equal' || comparison === 'narrower' ? 'surely' : 'perhaps';
}

export function covers(catalogue: Catalogue, fact: Pick<Fact, 'item' | 'lastYear'>, asked: Item): boolean {
  const open = openDetails(catalogue, fact, asked);
  return open !== undefined && Object.keys(open).length === 0;
}

/** Of two items with something in common, whether `a` names all that `b` names and more. Which years they name is no matter. */
export function isNarrower(catalogue: Catalogue, a: Item | undefined, b: Item | undefined): boolean {
  return namesAllOf(catalogue, a, b) && !namesAllOf(catalogue, b, a);
}

function namesAllOf(catalogue: Catalogue, a: Item | undefined, b: Item | undefined): boolean {
  if (!a || !b) return !b;
  if (b.yearFrom !== undefined && a.yearFrom === undefined) return false;
  return Object.entries(b.attributes).every(([name, value]) => matchValue(catalogue, a, name, value) === 'surely');
}
