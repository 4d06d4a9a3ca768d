import type { Catalogue, ResolvedItem } from '@answergraph/domains';
import { checkCount, checkLength, checkName, Fault, maxNameLength } from '@answergraph/service';

type Optional<Value> = Value | null | undefined;

export interface ItemInput {
  readonly domain?: Optional<string>;
  readonly brand?: Optional<string>;
  readonly model: string;
  readonly year?: Optional<number>;
  readonly attributes?: Optional<readonly { readonly name: string; readonly value: string }[]>;
}

const earliestYear = 1900;
const latestYear = 2100;
const maxAttributes = 20;

export function checkYear(year: Optional<number>, field: readonly string[]): void {
  if (year == null || (year >= earliestYear && year <= latestYear)) return;
  const message = `${field.join('.')} must be a year from ${earliestYear} to ${latestYear}, not ${year}.`;
  throw new Fault('INVALID_INPUT', message, { field });
}

/** Blank counts as left out. */
export function optionalText(
  text: Optional<string>,
  field: readonly string[],
  most = maxNameLength,
): string | undefined {
  return checkLength(text ?? '', most, field).trim() || undefined;
}

export function checkItem(input: ItemInput, field: readonly string[]): void {
  checkName(input.model, [...field, 'model']);
  optionalText(input.domain, [...field, 'domain']);
  optionalText(input.brand, [...field, 'brand']);
  checkYear(input.year, [...field, 'year']);
  const names = new Set<string>();
  checkCount(input.attributes ?? [], maxAttributes, [...field, 'attributes']).forEach(({ name, value }, index) => {
    const path = [...field, 'attributes', String(index)];
    const key = checkName(name, [...path, 'name'])
      .trim()
      .toLowerCase();
    optionalText(value, [...path, 'value']);
    if (names.has(key)) throw new Fault('INVALID_INPUT', `The attribute "${name}" is given twice.`, { field: path });
    names.add(key);
  });
}

export function resolveItem(catalogue: Catalogue, input: ItemInput): ResolvedItem | undefined {
  return catalogue.resolveItem({
    ...input,
    attributes: Object.fromEntries((input.attributes ?? []).map(({ name, value }) => [name, value])),
  });
}

export function noSuchDomain(catalogue: Catalogue, domain: Optional<string>, field: readonly string[]): Fault {
  const cause = domain
    ? `There is no domain "${domain}"`
    : 'The model is not in the catalogue, so its domain is needed';
  const names = catalogue.domains.map(({ name }) => name).join(', ');
  return new Fault('INVALID_INPUT', `${cause}. The store's domains are ${names}.`, { field: [...field, 'domain'] });
}
