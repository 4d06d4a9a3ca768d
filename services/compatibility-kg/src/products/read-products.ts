import { inBatches } from '@answergraph/database';
import { z } from 'zod';
import { precompile } from '../graph/precompile.ts';
import type { Reader, Tables } from '../tables.ts';

export type ProductRow = Tables['products'];

/** How resolvers name a product, which need not have a row. */
export interface ProductKey {
  readonly sku: string;
}

export const bySku = { position: z.string(), positionOf: ({ sku }: ProductKey): string => sku };

export async function productsBySku(
  db: Reader,
  storeId: string,
  skus: Iterable<string>,
): Promise<Map<string, ProductRow>> {
  const products = new Map<string, ProductRow>();
  for (const batch of inBatches([...new Set(skus)], 1_000)) {
    const query = db.selectFrom('products').selectAll().where('storeId', '=', storeId).where('sku', 'in', batch);
    for (const row of await query.execute()) products.set(row.sku, row);
  }
  return products;
}

const readProduct = precompile((db, storeId: string, sku: string) =>
  db.selectFrom('products').selectAll().where('storeId', '=', storeId).where('sku', '=', sku),
);

export async function productOf(db: Reader, storeId: string, sku: string): Promise<ProductRow | undefined> {
  return (await readProduct(db, storeId, sku))[0];
}

export function productsAfter(db: Reader, storeId: string, sku: string, limit: number): Promise<ProductKey[]> {
  const query = db.selectFrom('products').select('sku').where('storeId', '=', storeId).where('sku', '>', sku);
  return query.orderBy('sku').limit(limit).execute();
}
