import type { Item } from '@answergraph/domains';
import { quote, Rejection } from '../../imports/rejection.ts';
import { readException } from './exceptions.ts';
import { leastConfidence, readFreeText } from './free-text.ts';
import { isKnownBrand, isNamed, newModel, noModelIn, type Named, type Naming } from './named.ts';
import { readNotes } from './notes.ts';
import type { NotedMention } from './remarks.ts';
import type { RowContext } from './row.ts';

/** The items of a free-text cell. Never empty. */
export function namedInText(context: RowContext, cell: string, brand: string | undefined): Naming[] {
  const { catalogue, domain, language } = context;
  const maker = brand !== undefined && isKnownBrand(context, brand) ? brand : undefined;
  const { mentions, notes } = readFreeText(catalogue, cell, { domain, language, context: maker });
  if (mentions.length === 0) {
    const [note, ...others] = readNotes(cell);
    const denied =
      note?.kind === 'exception' && others.length === 0
        ? readException(catalogue, note, undefined, language)
        : undefined;
    return denied?.map(({ item }) => ({ item, notes: [], isDenied: true })) ?? [noModelIn(cell)];
  }
  const namings = mentions.map((noted) => {
    const named = fromMention(context, noted, maker);
    return named instanceof Rejection ? named : { item: named, notes: [...noted.notes, ...notes] };
  });
  return joinYears(namings);
}

/** "Fiesta 2011 2012 2013" is one range. */
function joinYears(namings: readonly Naming[]): Naming[] {
  const apartFromYears = ({ item, notes }: Named): string =>
    JSON.stringify([item.brand, item.model, item.attributes, notes]);
  const joined: Naming[] = [];
  for (const next of namings) {
    const last = joined.at(-1);
    if (
      last &&
      isNamed(last) &&
      isNamed(next) &&
      (last.item.yearTo ?? NaN) + 1 === next.item.yearFrom &&
      apartFromYears(last) === apartFromYears(next)
    )
      joined[joined.length - 1] = { ...last, item: { ...last.item, yearTo: next.item.yearTo } };
    else joined.push(next);
  }
  return joined;
}

function fromMention(
  { catalogue, domain: wanted, language }: RowContext,
  { mention, words }: NotedMention,
  maker: string | undefined,
): Item | Rejection {
  const { domain, brand = maker, model, yearFrom, yearTo, attributes, unread, confidence } = mention;
  if (yearFrom === undefined && yearTo !== undefined)
    return new Rejection(`${quote(words)} has a last year and no first.`);
  if ((yearFrom ?? 0) > (yearTo ?? Infinity))
    return new Rejection(`In ${quote(words)} the first year is after the last.`);
  if (model !== undefined) {
    if (confidence < leastConfidence && unread.length === 0)
      return new Rejection(`${quote(words)} cannot be read with certainty.`);
    return { domain, brand, model, yearFrom, yearTo, attributes };
  }
  const name = catalogue
    .findEntities(words, { domain: wanted, language })
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}|${rest.slice(end)}`, words)
    .replace(/^[|\s]+|[|\s]+$/g, '');
  if (!brand || (yearFrom === undefined && !/\d/.test(name)) || !/^[\p{L}\d.+-]+(?: [\p{L}\d.+-]+){0,3}$/u.test(name))
    return noModelIn(words);
  const named = newModel({ domain, brand, model: name, yearFrom, yearTo, attributes }, name, []);
  return named instanceof Rejection ? named : named.item;
}
