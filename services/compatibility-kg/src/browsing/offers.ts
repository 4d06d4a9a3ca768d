import type { Reader } from '../tables.ts';

/** The standing yeses about a store's active products. */
export function selectOffers(db: Reader, storeId: string) {
  return db
    .selectFrom('facts')
    .innerJoin('origins', 'origins.id', 'facts.originId')
    .leftJoin('products', (join) =>
      join.onRef('products.storeId', '=', 'facts.storeId').onRef('products.sku', '=', 'facts.sku'),
    )
    .where('facts.storeId', '=', storeId)
    .where('origins.live', '=', 1)
    .where('facts.type', '!=', 'NONE')
    .where((row) => row.fn.coalesce('products.active', row.lit(1)), '=', 1);
}
