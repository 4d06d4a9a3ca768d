import { checkName, Fault } from '@answergraph/service';
import { optionalText } from '../catalogue/item-input.ts';
import { toGtin14 } from './gtin.ts';

/** A field left out keeps its value; null or blank clears a text. */
export interface ProductInput {
  readonly sku: string;
  readonly title?: string | null | undefined;
  readonly gtin?: string | null | undefined;
  readonly category?: string | null | undefined;
  readonly active?: boolean | null | undefined;
  readonly universal?: boolean | null | undefined;
}

const maxTitleLength = 2_000;

export function checkProduct(input: ProductInput, field: readonly string[]): ProductInput {
  const text = (name: 'title' | 'gtin' | 'category', most?: number): string | null | undefined =>
    input[name] === undefined ? undefined : (optionalText(input[name], [...field, name], most) ?? null);
  const sku = checkName(input.sku, [...field, 'sku']);
  const gtin = text('gtin');
  if (gtin && !toGtin14(gtin)) {
    const message = `"${gtin}" is not a GTIN: it needs 8, 12, 13 or 14 digits, the last being the right check digit.`;
    throw new Fault('INVALID_INPUT', message, { field: [...field, 'gtin'] });
  }
  return { ...input, sku, gtin, title: text('title', maxTitleLength), category: text('category') };
}
