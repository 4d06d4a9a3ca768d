import { cancelJobs, lockStore, recordChanges } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import type { Transaction } from 'kysely';
import { enqueueSweep } from '../ingestion/sweep-job.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import { findDocument, removeDocument, type Document } from './documents.ts';

/** Says whether there was a manual or an ingestion to delete. A cancelled job loses its lease, and so cannot publish. */
export function deleteDocument(database: ManualDatabase, storeId: string, key: string): Promise<boolean> {
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const reason = new Fault('CANCELLED', 'The manual was deleted before this job had finished.');
    const cancelled = await cancelJobs(trx, storeId, key, reason);
    const existed = await removeDocument(trx, storeId, key);
    if (existed || cancelled.length > 0) await enqueueSweep(trx, storeId, key);
    return existed || cancelled.some(({ kind }) => kind === 'ingest');
  });
}

/** Changes what is said of a manual, not its content. `field` is the path to the key, for the message. */
export function amendDocument(
  database: ManualDatabase,
  { storeId, key, field }: { storeId: string; key: string; field: readonly string[] },
  amend: (trx: Transaction<Tables>, document: Document) => Promise<Document | void>,
): Promise<Document> {
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const document = await findDocument(trx, storeId, key);
    if (!document) {
      throw new Fault('NOT_FOUND', `No manual has the key "${key}", or its first ingestion has not finished.`, {
        field,
      });
    }
    const amended = await amend(trx, document);
    await recordChanges(trx, storeId, [{ kind: 'document.amended', subject: key }]);
    return amended ?? document;
  });
}

export async function describeDocument(
  trx: Transaction<Tables>,
  document: Document,
  { general = document.general, sourceUrl = document.sourceUrl }: Partial<Pick<Document, 'general' | 'sourceUrl'>>,
): Promise<Document> {
  await trx
    .updateTable('documents')
    .set({ general: Number(general), sourceUrl })
    .where((row) => row.and({ storeId: document.storeId, key: document.key }))
    .execute();
  return { ...document, general, sourceUrl };
}
