import { randomUUID } from 'node:crypto';
import { recordChanges } from '@answergraph/database';
import type { Selectable, Transaction } from 'kysely';
import type { Edition } from '../graph/editions.ts';
import type { Db, Tables } from '../tables.ts';
import type { VectorModels } from '../vectors/families.ts';
import { linkProducts, unlinkProducts } from './product-links.ts';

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
  readonly sourceUrl: string | null;
  readonly fileName: string;
  /** The file's SHA-256, in hexadecimal. */
  readonly checksum: string;
  readonly publishedAt: number;
}

export interface ProductKey {
  readonly sku: string;
}

export type NewVersion = Omit<Document, 'id' | 'version' | 'reindexJobId' | 'sourceUrl' | 'publishedAt'>;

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

/** The one switch from a document's version to the next. It keeps its products and its URL unless they are given. */
export async function publishVersion(
  trx: Transaction<Tables>,
  version: NewVersion,
  { skus, sourceUrl }: { readonly skus?: readonly string[]; readonly sourceUrl?: string | null },
): Promise<Document> {
  const { storeId, key } = version;
  const fields = {
    ...version,
    general: Number(version.general),
    languages: JSON.stringify(version.languages),
    vectorModels: JSON.stringify(version.vectorModels),
    ...(sourceUrl !== undefined && { sourceUrl }),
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
  if (skus) {
    await unlinkProducts(trx, version, 'all');
    await linkProducts(trx, version, skus);
  }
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
  await unlinkProducts(trx, { storeId, key }, 'all');
  await trx.deleteFrom('documentVersions').where('storeId', '=', storeId).where('key', '=', key).execute();
  await trx.deleteFrom('ratings').where('storeId', '=', storeId).where('documentKey', '=', key).execute();
  await recordChanges(trx, storeId, [{ kind: 'document.deleted', subject: key }]);
  return true;
}
