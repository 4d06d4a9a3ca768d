import { catalogueModelSchema, type Item } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { quote, Rejection } from '../../imports/rejection.ts';
import type { Note } from './notes.ts';
import * as phrases from './phrases.ts';
import type { RowContext } from './row.ts';

/** An item as a row's names give it, before its other cells are added. */
export interface Named {
  readonly item: Item;
  readonly notes: readonly Note[];
  /** What a model's column says beside a vehicle's. */
  readonly version?: string | undefined;
  /** The text says only that it does not fit. */
  readonly isDenied?: boolean;
}

export type Naming = Named | Rejection;

export function isNamed(naming: Naming): naming is Named {
  return !(naming instanceof Rejection);
}

export function isKnownBrand({ catalogue, domain }: RowContext, brand: string): boolean {
  return catalogue
    .findEntities(brand, { domain })
    .some(({ name, start, end }) => name === 'brand' && end - start === brand.length);
}

/** A name that the catalogue lacks stays itself, unless it is no name. */
export function newModel(item: Item | undefined, text: string, notes: readonly Note[]): Naming {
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

export function noModelIn(text: string): Rejection {
  const hint = phrases.saysUniversal.test(phrases.fold(text))
    ? ' Mark a product that fits everything with "yes" in a column "universal".'
    : '';
  return new Rejection(`${quote(text)} names no known model.${hint}`);
}
