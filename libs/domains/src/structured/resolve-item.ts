import type { Domain } from '../domain.ts';
import type { Item } from '../item.ts';
import { matchesAt } from '../names/matches.ts';
import type { Meaning, NameIndex } from '../names/name-index.ts';
import { nameKey, textOf, tokenize } from '../names/tokens.ts';
import { wordSet } from '../names/words.ts';
import { joinValues, readValues, type Value } from './attribute-values.ts';
import { partCatalogueCell, specification } from './catalogue-cells.ts';

/** An item as a caller or a seller's columns give it. */
export interface ItemInput {
  readonly domain?: string | null | undefined;
  readonly brand?: string | null | undefined;
  readonly model: string;
  readonly year?: number | null | undefined;
  readonly yearFrom?: number | null | undefined;
  readonly yearTo?: number | null | undefined;
  readonly attributes?: Readonly<Record<string, string>> | undefined;
}

export interface ResolvedItem {
  readonly item: Item;
  /** Whether the catalogue lists the model. */
  readonly known: boolean;
}

interface Reading {
  readonly meaning: Meaning;
  /** What the model's cell says beside the model: "Gol 1.0". */
  readonly values: readonly Value[];
}

const meansAny = wordSet(`
  all any todos todas todo qualquer cualquier cualquiera na alltrims allengines allmodels allsubmodels todososmodelos
  todasasversoes todososmotores todaslasversiones todoslosmotores todoslosmodelos`);

const tidy = (text: string | null | undefined): string => text?.trim().replace(/\s+/g, ' ') ?? '';

/** A cell's model is never given letters that it lacks, nor taken for a rival of the model that has them. */
function inFull(models: Meaning[]): Meaning[] {
  return models.some(({ lacks }) => lacks) ? [] : models;
}

/** The models that a cell names exactly, followed by nothing but known values of attributes. */
function readModels(names: NameIndex, cell: string, accepts: (meaning: Meaning) => boolean): Reading[] {
  const whole = names.meanings(cell, 'model').filter(accepts);
  if (whole.length > 0) return inFull(whole).map((meaning) => ({ meaning, values: [] }));
  const tokens = tokenize(cell);
  const keys = tokens.map(({ key }) => key);
  for (const { to, meanings } of matchesAt(names, tokens, keys, 0)) {
    if (tokens[to]?.gap === 'glued') continue;
    const rest = textOf(tokens, to, tokens.length);
    const readings = inFull(meanings.filter((meaning) => meaning.kind === 'model' && accepts(meaning)))
      .map((meaning) => ({ meaning, values: readValues(names, meaning.domain, 'trim', rest) }))
      .filter(({ values }) => !values.some(({ isUnknown }) => isUnknown));
    if (readings.length > 0) return readings;
  }
  return [];
}

/** Parts "VW Gol" into brand and model. */
function splitBrand(names: NameIndex, cell: string): { brand: string; model: string } | undefined {
  const tokens = tokenize(cell);
  const keys = tokens.map(({ key }) => key);
  const match = matchesAt(names, tokens, keys, 0).find(
    ({ to, meanings }) => tokens[to] && tokens[to].gap !== 'glued' && meanings.some(({ kind }) => kind === 'brand'),
  );
  return match && { brand: textOf(tokens, 0, match.to), model: cell.slice(tokens[match.to]?.start) };
}

function readAttributes(names: NameIndex, domain: string, attributes: ItemInput['attributes'] = {}): Value[] {
  const cells = Object.entries(attributes).flatMap(([name, cell]) =>
    partCatalogueCell(tidy(name).toLowerCase(), tidy(cell)),
  );
  return cells.flatMap(([attribute, cell]) => {
    if (nameKey(cell) === '' || meansAny.has(nameKey(cell))) return [];
    const values = readValues(names, domain, attribute, cell);
    if (attribute === specification) return values.map(({ value }) => ({ attribute, value }));
    const subjects = new Set(values.map((value) => `${value.attribute}: ${value.group}`));
    const isPlain = subjects.size === values.length && !values.some(({ isUnknown }) => isUnknown);
    return isPlain ? values : [{ attribute, value: tidy(cell) }];
  });
}

function only<Each>(all: readonly Each[]): Each | undefined {
  return new Set(all).size === 1 ? all[0] : undefined;
}

/** No typo is forgiven here: a model that is not listed stays itself. */
export function resolveItem(names: NameIndex, domains: readonly Domain[], input: ItemInput): ResolvedItem | undefined {
  const yearFrom = input.year ?? input.yearFrom ?? undefined;
  const givenDomain = tidy(input.domain).toLowerCase();
  const possible = domains.filter(({ name }) => !givenDomain || name === givenDomain);
  const read = (
    brand: string,
    model: string,
  ): { brand: string; model: string; brands: Meaning[]; readings: Reading[] } => {
    const brands = names.meanings(brand, 'brand');
    const isOfBrand = (meaning: Meaning): boolean =>
      brand ? brands.some(({ value }) => value === meaning.brand) : !meaning.needsBrand;
    const accepts = (meaning: Meaning): boolean =>
      possible.some(({ name }) => name === meaning.domain) && isOfBrand(meaning);
    const readings = readModels(names, model, accepts);
    // A brand's cell may hold the start of the name: "Mazda", "3" or "Redmi", "Note 12".
    return {
      brand,
      model,
      brands,
      readings: readings.length > 0 || !brand ? readings : readModels(names, `${brand} ${model}`, accepts),
    };
  };
  let found = read(tidy(input.brand), tidy(input.model));
  const split = found.readings.length === 0 ? splitBrand(names, found.model) : undefined;
  if (split) {
    const parted = read(split.brand, split.model);
    if (!found.brand || parted.brands.some((brand) => found.brands.includes(brand))) found = parted;
  }

  const suggested = found.readings.length > 0 ? found.readings.map(({ meaning }) => meaning) : found.brands;
  const named = possible.filter(({ name }) => suggested.some(({ domain }) => domain === name));
  const candidates = named.length > 0 ? named : possible;
  const suiting = candidates.filter(({ hasYears }) => hasYears === (yearFrom !== undefined));
  const domain = only(candidates) ?? (yearFrom === undefined ? only(suiting) : suiting[0]);
  if (!domain) return undefined;

  const readings = found.readings.filter(({ meaning }) => meaning.domain === domain.name);
  const model = only(readings.map(({ meaning }) => meaning.value));
  const statedBrand = found.brands.find((brand) => brand.domain === domain.name)?.value ?? (found.brand || undefined);
  const values = [
    ...(model ? (readings[0]?.values ?? []) : []),
    ...readAttributes(names, domain.name, input.attributes),
  ];
  const item = {
    domain: domain.name,
    brand: only(readings.map(({ meaning }) => meaning.brand)) ?? statedBrand,
    model: model ?? found.model,
    ...(domain.hasYears && { yearFrom, yearTo: input.year ?? input.yearTo ?? undefined }),
    attributes: joinValues(values),
  };
  return { item, known: model !== undefined };
}
