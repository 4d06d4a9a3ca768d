import { claimKey, type Fact } from '../graph/fact.ts';
import { toFact } from '../graph/read-facts.ts';
import type { Reader } from '../tables.ts';

/** Joins a store's products, as `own`, to the facts that sharing stores hold on the same GTIN. */
export function selectShared(db: Reader, storeId: string) {
  return db
    .selectFrom('products as own')
    .innerJoin('products as other', 'other.gtinKey', 'own.gtinKey')
    .innerJoin('fitmentSettings', 'fitmentSettings.storeId', 'other.storeId')
    .innerJoin('facts', (join) =>
      join.onRef('facts.storeId', '=', 'other.storeId').onRef('facts.sku', '=', 'other.sku'),
    )
    .innerJoin('origins', 'origins.id', 'facts.originId')
    .where('own.storeId', '=', storeId)
    .where('other.storeId', '!=', storeId)
    .where('fitmentSettings.shareFacts', '=', 1)
    .where('origins.live', '=', 1);
}

/**
 * For a store that shares its own. Read when asked and never copied, so a store that opts out withdraws them at once.
 * They come under the asker's SKU and without an origin; `judge` lets only shareable ones become evidence.
 */
export async function sharedFactsAbout(
  db: Reader,
  storeId: string,
  skus: readonly string[],
  modelKeys: readonly string[],
): Promise<Fact[]> {
  const rows = await selectShared(db, storeId)
    .selectAll('facts')
    .select(['origins.source', 'origins.key', 'origins.statedAt', 'own.sku as ownSku'])
    .where('own.sku', 'in', skus)
    .where('facts.modelKey', 'in', modelKeys)
    .orderBy('origins.statedAt')
    .execute();
  const facts = rows.map((row) => ({ ...toFact(row), sku: row.ownSku, origin: undefined, line: undefined }));
  // Of stores that say the same only the latest is kept, so that their number does not show.
  return [...new Map(facts.map((fact) => [claimKey(fact), fact])).values()];
}
