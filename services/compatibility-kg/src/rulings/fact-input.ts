import { missingIdentity, nameKey, type Catalogue, type Item, type ResolvedItem } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { Fault, type Caller } from '@answergraph/service';
import {
  checkItem,
  optionalText,
  checkYear,
  noSuchDomain,
  resolveItem,
  type ItemInput,
} from '../catalogue/item-input.ts';
import { variant } from '../catalogue/variant.ts';
import type { Graph } from '../graph.ts';
import type { Claim, CompatibilityType } from '../graph/fact.ts';

export interface FactInput {
  readonly type: CompatibilityType;
  readonly item?: ItemInput | null | undefined;
  readonly yearTo?: number | null | undefined;
  readonly andLater?: boolean | null | undefined;
  readonly condition?: string | null | undefined;
}

const maxTextLength = 1_000;

export function checkText(text: string | null | undefined, field: readonly string[]): string | undefined {
  const checked = optionalText(text, field, maxTextLength);
  return checked && maskPersonalDetails(checked);
}

export function checkCondition(input: FactInput, field: readonly string[]): string | undefined {
  const condition = checkText(input.condition, [...field, 'condition']);
  if ((input.type === 'CONDITIONAL') === (condition !== undefined)) return condition;
  throw invalid('A fact has a condition if, and only if, its type is CONDITIONAL.', [...field, 'condition']);
}

/** A model that is new becomes known to the store, so that shoppers' words can name it. */
export async function readFact(
  { catalogues }: Graph,
  caller: Caller,
  input: FactInput,
  field: readonly string[],
): Promise<Omit<Claim, 'sku'>> {
  const { claim, isNewModel } = checkFact(await catalogues.current(caller), input, field);
  if (claim.item && isNewModel) await catalogues.addModels(caller, [claim.item]);
  return claim;
}

/** Refuses whatever could make a fact wider than its author meant, such as a forgotten year or a misspelt attribute. */
function checkFact(
  catalogue: Catalogue,
  input: FactInput,
  field: readonly string[],
): { claim: Omit<Claim, 'sku'>; isNewModel: boolean } {
  const { type } = input;
  const condition = checkCondition(input, field);
  if (!input.item) {
    if (type === 'NONE' || input.yearTo != null || input.andLater) {
      throw invalid('Only a product that fits everything needs no item.', [...field, 'item']);
    }
    return { claim: { type, condition }, isNewModel: false };
  }
  const { item, known } = checkIdentity(catalogue, input.item, [...field, 'item']);
  return { claim: { type, condition, item: withRange(item, input, field) }, isNewModel: !known };
}

function checkIdentity(catalogue: Catalogue, input: ItemInput, field: readonly string[]): ResolvedItem {
  checkItem(input, field);
  const resolved = resolveItem(catalogue, input);
  const domain = resolved && catalogue.domain(resolved.item.domain);
  if (!resolved || !domain) throw noSuchDomain(catalogue, input.domain, field);
  if (!nameKey(resolved.item.model)) throw invalid('A model needs a letter or a digit.', [...field, 'model']);
  const names = domain.attributes.map(({ name }) => name);
  const stray = Object.keys(resolved.item.attributes).find((name) => name !== variant && !names.includes(name));
  if (stray !== undefined) {
    throw invalid(`The domain ${domain.name} has no attribute "${stray}". It has: ${names.join(', ') || 'none'}.`, [
      ...field,
      'attributes',
    ]);
  }
  const missing = missingIdentity(resolved.item, domain);
  if (missing.length > 0) throw invalid(`A fact of the domain ${domain.name} needs: ${missing.join(', ')}.`, field);
  return resolved;
}

function withRange(item: Item, { yearTo, andLater }: FactInput, field: readonly string[]): Item {
  if (yearTo == null && !andLater) return item;
  checkYear(yearTo, [...field, 'yearTo']);
  if (item.yearFrom === undefined) throw invalid('A range of years starts at `item.year`.', [...field, 'item', 'year']);
  if (yearTo != null && andLater) throw invalid('Give at most one of `yearTo` and `andLater`.', [...field, 'yearTo']);
  if (yearTo != null && yearTo < item.yearFrom) {
    throw invalid(`The range ends in ${yearTo}, before it starts in ${item.yearFrom}.`, [...field, 'yearTo']);
  }
  return { ...item, yearTo: yearTo ?? undefined };
}

function invalid(message: string, field: readonly string[]): Fault {
  return new Fault('INVALID_INPUT', message, { field });
}
