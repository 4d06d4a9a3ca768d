import { catalogueModelSchema, nameKey, type Item, type ResolvedItem } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { quote, Rejection } from '../../imports/rejection.ts';
import { attributeField } from '../../imports/columns.ts';
import { readAttributeCells } from './attribute-cells.ts';
import { readException } from './exceptions.ts';
import { leastConfidence, readFreeText, type NotedMention } from './free-text.ts';
import { readModelCell } from './model-cell.ts';
import { readNotes, type Note } from './notes.ts';
import * as phrases from './phrases.ts';
import type { Cells, RowContext } from './row.ts';

export interface Named {
  readonly item: Item;
  readonly notes: readonly Note[];
  /** What a model's column says beside a vehicle's. */
  readonly version?: string | undefined;
  /** The text says only that it does not fit. */
  readonly isDenied?: boolean;
}

type Naming = Named | Rejection;

/** The items that a row's brand, vehicle, model and application cells name. Never empty. */
export function namedInRow(context: RowContext, cells: Cells, hasYears: boolean): Naming[] {
  const [givenBrand, vehicle, model, application] = [cells.BRAND, cells.VEHICLE, cells.MODEL, cells.APPLICATION].map(
    (cell) => (cell && !phrases.saysNothing.test(phrases.fold(cell)) ? cell : undefined),
  );
  const brand = givenBrand && !phrases.partMaker.test(phrases.fold(givenBrand)) ? givenBrand : undefined;
  const inText = application === undefined ? undefined : namedInText(context, application, brand);
  const name = vehicle ?? model;
  if (!name) return inText ?? [new Rejection('The row has no model.')];

  const remarks = readNotes(application ?? '');
  const inColumns = namedInColumns(context, brand, name, vehicle && model, hasYears);
  const listed = inText?.filter((named): named is Named => !(named instanceof Rejection) && !named.isDenied) ?? [];
  // An application that names items beside a model's column is the fuller account: the model may even be the product's.
  if (inText && listed.length > 0) return inText;
  return inColumns.map((named) =>
    named instanceof Rejection ? named : { ...named, notes: [...named.notes, ...remarks] },
  );
}

function namedInColumns(
  context: RowContext,
  brand: string | undefined,
  name: string,
  version: string | undefined,
  hasYears: boolean,
): Naming[] {
  const { catalogue, domain } = context;
  // Any year will do: it only tells the domain of a model that is not listed.
  const resolve = (model: string, maker = brand): ResolvedItem | undefined => {
    const input = { domain, brand: maker, model, year: hasYears ? 2000 : undefined };
    // A brand of two domains leaves it to the words of the name: "Galaxy".
    const found =
      catalogue.resolveItem(input) ??
      catalogue.resolveItem({ ...input, domain: catalogue.findItems(`${maker ?? ''} ${model}`)[0]?.domain });
    return found && { ...found, item: { ...found.item, yearFrom: undefined, yearTo: undefined } };
  };
  if (version && !phrases.saysAll.test(phrases.fold(version)) && nameKey(version) !== nameKey(name)) {
    const joined = resolve(`${name} ${version}`);
    const alone = resolve(version);
    const isKind = !resolve(name)?.known || nameKey(version).startsWith(nameKey(name));
    if (isKind && alone?.known) return [{ item: alone.item, notes: [] }];
    if (joined?.known && joined.item.model !== resolve(name)?.item.model) return [{ item: joined.item, notes: [] }];
    const asTrim = readAttributeCells({ [attributeField('trim')]: version });
    if (asTrim instanceof Rejection) return [asTrim];
    return namedInColumns(context, brand, name, undefined, hasYears).map((named) =>
      named instanceof Rejection
        ? named
        : { ...named, version: asTrim.values.trim, notes: [...named.notes, ...asTrim.notes] },
    );
  }

  const whole = resolve(name);
  const hasAlternatives = Object.keys(whole?.item.attributes ?? {}).length > 0 && /\S\S ?\/|, /.test(name);
  if (whole?.known) return hasAlternatives ? namedInText(context, name, brand) : [{ item: whole.item, notes: [] }];
  const years = catalogue
    .findEntities(name, { domain, language: context.language })
    .filter((entity) => entity.name === 'year');
  if (years.length > 0 && !hasYears && (!whole || catalogue.domain(whole.item.domain)?.hasYears || !brand))
    return namedInText(context, name, brand);

  const { models, notes } = readModelCell(name, resolve);
  return models.map(({ text, found }) => {
    if (found?.known) return { item: found.item, notes };
    const other = brand === undefined ? undefined : resolve(text, '');
    if (other?.known && brand !== undefined) {
      // "VW/Audi", or the brand once more before the model.
      if (brand.split(/[/,;]| - /).some((part) => resolve(text, part)?.known)) return { item: other.item, notes };
      if (!context.isBrandOfItem && !isKnownBrand(context, brand))
        return new Rejection(
          `${quote(brand)} is not known to make ${quote(text)}. Map its column to BRAND if it does, or to IGNORED if it is the product's brand.`,
        );
    }
    return newModel(found?.item, text, notes);
  });
}

function isKnownBrand({ catalogue, domain }: RowContext, brand: string): boolean {
  return catalogue
    .findEntities(brand, { domain })
    .some(({ name, start, end }) => name === 'brand' && end - start === brand.length);
}

/** A name that the catalogue lacks stays itself, unless it is no name. */
function newModel(item: Item | undefined, text: string, notes: readonly Note[]): Naming {
  const folded = phrases.fold(text);
  const isRemark = [phrases.saysUniversal, phrases.namesNoModel, phrases.doubt, phrases.negation, phrases.onlyIf].some(
    (pattern) => pattern.test(folded),
  );
  if (isRemark || maskPersonalDetails(text) !== text || text.startsWith('#')) return noModelIn(text);
  if (!item)
    return new Rejection(
      `${quote(text)} is not in the catalogue, and the row has no year. If it needs none, give the list's domain.`,
    );
  return catalogueModelSchema.safeParse(item).success
    ? { item, notes }
    : new Rejection(`${quote(text)} or its brand is not a name of up to 100 characters.`);
}

function namedInText(context: RowContext, cell: string, brand: string | undefined): Naming[] {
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
  return mentions.map((noted) => {
    const named = fromMention(context, noted, maker);
    return named instanceof Rejection ? named : { item: named, notes: [...noted.notes, ...notes] };
  });
}

function noModelIn(text: string): Rejection {
  const hint = phrases.saysUniversal.test(phrases.fold(text))
    ? ' Mark a product that fits everything with "yes" in a column "universal".'
    : '';
  return new Rejection(`${quote(text)} names no known model.${hint}`);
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
