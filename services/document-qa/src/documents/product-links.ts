import { inBatches, inInsertBatches } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import type { Db } from '../tables.ts';

interface DocumentKey {
  readonly storeId: string;
  readonly key: string;
}

const maxProducts = 100_000;

export function selectLinks(db: Db, { storeId, key }: DocumentKey) {
  return db.selectFrom('documentProducts').where((row) => row.and({ storeId, key }));
}

export async function linkProducts(db: Db, { storeId, key }: DocumentKey, skus: readonly string[]): Promise<void> {
  for (const rows of inInsertBatches(skus.map((sku) => ({ storeId, key, sku })))) {
    await db
      .insertInto('documentProducts')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const { count } = await selectLinks(db, { storeId, key })
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count <= maxProducts) return;
  const message = `The manual would have ${count} products; the limit is ${maxProducts}. Mark it \`general\` instead.`;
  throw new Fault('TOO_MANY_ITEMS', message, { field: ['skus'] });
}

export async function unlinkProducts(
  db: Db,
  { storeId, key }: DocumentKey,
  skus: readonly string[] | 'all',
): Promise<void> {
  const links = db.deleteFrom('documentProducts').where((row) => row.and({ storeId, key }));
  if (skus === 'all') await links.execute();
  else for (const some of inBatches(skus, 1_000)) await links.where('sku', 'in', some).execute();
}
