import { randomUUID } from 'node:crypto';
import { inInsertBatches, recordChanges } from '@answergraph/database';
import type { Selectable, Transaction } from 'kysely';
import type { Edition } from '../graph/editions.ts';
import type { Db, Tables } from '../tables.ts';
import type { VectorModels } from '../vectors/families.ts';

export interface Document extends Edition {
  readonly id: string;
  readonly key: string;
  readonly title: string;
  readonly version: number;
  readonly general: boolean;
  /** The main one first. */
  readonly languages: readonly string[];
  readonly vectorModels: VectorModels;
  readonly reindexJobId: string | null;
  readonly publishedAt: number;
}

export interface ProductKey {
  readonly sku: string;
}

export type NewVersion = Omit<Document, 'id' | 'version' | 'reindexJobId' | 'publishedAt'>;

export function toDocument(row: Selectable<Tables['documents']>): Document {
  return {
    ...row,
    general: row.general === 1,
    languages: JSON.parse(row.languages) as string[],
    vectorModels: JSON.parse(row.vectorModels) as VectorModels,
  };
}

export function selectDocuments(db: Db, storeId: string) {
  return db.selectFrom('documents').selectAll('documents').where('documents.storeId', '=', storeId);
}

export async function findDocument(db: Db, storeId: string, key: string): Promise<Document | undefined> {
  const row = await selectDocuments(db, storeId).where('key', '=', key).executeTakeFirst();
  return row && toDocument(row);
}

/** The one switch from a document's version to the next. Without `skus`, it keeps its products. */
export async function publishVersion(
  trx: Transaction<Tables>,
  version: NewVersion,
  skus: readonly string[] | undefined,
): Promise<Document> {
  const { storeId, key } = version;
  const fields = {
    ...version,
    general: Number(version.general),
    languages: JSON.stringify(version.languages),
    vectorModels: JSON.stringify(version.vectorModels),
    publishedAt: Date.now(),
  };
  const row = await trx
    .insertInto('documents')
    .values({ ...fields, id: randomUUID(), version: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['storeId', 'key'])
        .doUpdateSet((old) => ({ ...fields, version: old('documents.version', '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (skus) await replaceProducts(trx, storeId, key, skus);
  await recordChanges(trx, storeId, [{ kind: 'document.published', subject: key }]);
  return toDocument(row);
}

/** Says whether there was such a document. Its content stays for the sweep. */
export async function removeDocument(trx: Transaction<Tables>, storeId: string, key: string): Promise<boolean> {
  const { numDeletedRows } = await trx
    .deleteFrom('documents')
    .where('storeId', '=', storeId)
    .where('key', '=', key)
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) return false;
  await replaceProducts(trx, storeId, key, []);
  await recordChanges(trx, storeId, [{ kind: 'document.deleted', subject: key }]);
  return true;
}

async function replaceProducts(db: Db, storeId: string, key: string, skus: readonly string[]): Promise<void> {
  await db.deleteFrom('documentProducts').where('storeId', '=', storeId).where('key', '=', key).execute();
  for (const rows of inInsertBatches([...new Set(skus)].map((sku) => ({ storeId, key, sku })))) {
    await db.insertInto('documentProducts').values(rows).execute();
  }
}
