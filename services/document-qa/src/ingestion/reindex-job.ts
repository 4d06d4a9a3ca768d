import { enqueueJob, findJob, lockStore, recordChanges, type JobHandler } from '@answergraph/database';
import type { Transaction } from 'kysely';
import { findDocument, selectDocuments, toDocument, type Document } from '../documents/documents.ts';
import { readGraph } from '../graph/graph-store.ts';
import { cutPassages } from '../graph/passages.ts';
import type { Peers } from '../peers.ts';
import { readSearchSettings } from '../settings/search-settings.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import { familiesOf, type Family, type VectorModels } from '../vectors/families.ts';
import { embedPassages, waitForModel } from './embed-passages.ts';
import { enqueueSweep } from './sweep-job.ts';

function isOutdated({ languages, vectorModels }: Document, crossLanguage: boolean, inUse: VectorModels): boolean {
  const families = familiesOf(languages, crossLanguage);
  return (
    families.length !== Object.keys(vectorModels).length ||
    families.some((family) => family in inUse && inUse[family] !== vectorModels[family])
  );
}

function updateDocument(trx: Transaction<Tables>, storeId: string, key: string) {
  return trx.updateTable('documents').where('storeId', '=', storeId).where('key', '=', key);
}

/** Queues a job for each document whose vectors are not those that the settings and the models `inUse` call for. */
export async function enqueueReindexing(
  trx: Transaction<Tables>,
  storeId: string,
  documents: readonly Document[] | 'all',
  inUse: VectorModels,
): Promise<void> {
  await lockStore(trx, storeId);
  const { crossLanguage } = await readSearchSettings(trx, storeId);
  for (const document of documents === 'all'
    ? (await selectDocuments(trx, storeId).execute()).map(toDocument)
    : documents) {
    if (!isOutdated(document, crossLanguage, inUse)) continue;
    const { key, reindexJobId } = document;
    const pending =
      reindexJobId === null ? undefined : await findJob<Tables>(trx, { storeId, kind: 'reindex', id: reindexJobId });
    if (pending?.state === 'QUEUED' || pending?.state === 'RUNNING') continue;
    const { id } = await enqueueJob(trx, { storeId, kind: 'reindex', subject: key, payload: null });
    await updateDocument(trx, storeId, key).set({ reindexJobId: id }).execute();
    await enqueueSweep(trx, storeId, key);
  }
}

/** Makes a document's vectors anew from its stored graph. It goes on answering meanwhile. */
export function reindexJob(database: ManualDatabase, peers: Peers): JobHandler<Tables, null> {
  return async (run) => {
    const { storeId, subject: key } = run.job;
    const document = await findDocument(database.query, storeId, key);
    if (!document) return run.finish(() => Promise.resolve());

    const { crossLanguage } = await readSearchSettings(database.query, storeId);
    const vectorModels: Partial<Record<Family, string>> = {};
    for (const family of familiesOf(document.languages, crossLanguage)) {
      const model = (vectorModels[family] = await waitForModel(peers, run, family));
      if (model === document.vectorModels[family]) continue;
      const passages = cutPassages(await readGraph(database.query, document));
      const onProgress = (share: number): void => run.setProgress(share);
      await embedPassages(database, peers, run, { edition: document, passages, family, model, onProgress });
    }
    await run.finish(async (trx) => {
      await updateDocument(trx, storeId, key)
        .set({ vectorModels: JSON.stringify(vectorModels), reindexJobId: null })
        .execute();
      await recordChanges(trx, storeId, [{ kind: 'document.reindexed', subject: key }]);
      await enqueueReindexing(trx, storeId, [{ ...document, vectorModels, reindexJobId: null }], {});
    });
  };
}
