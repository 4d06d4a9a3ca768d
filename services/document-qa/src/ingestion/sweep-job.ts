import { setImmediate } from 'node:timers/promises';
import { enqueueJob, type JobHandler } from '@answergraph/database';
import type { Transaction } from 'kysely';
import { findDocument } from '../documents/documents.ts';
import { rowsPerBatch, type Edition, type Write } from '../graph/editions.ts';
import type { Manuals } from '../library/manuals.ts';
import type { ManualDatabase, Tables } from '../tables.ts';

/**
 * Jobs on one key run one at a time and in order. So a sweep that is queued before a job's first write runs after
 * that job, however it ends, and whatever the document does not point at by then is waste.
 */
export async function enqueueSweep(trx: Transaction<Tables>, storeId: string, key: string): Promise<void> {
  await enqueueJob(trx, { storeId, kind: 'sweep', subject: key, payload: null });
}

async function deleteRows(
  write: Write,
  table: 'vocabularies' | 'paragraphs' | 'passageVectors',
  { storeId, editionId }: Edition,
  model?: string,
): Promise<void> {
  for (let deleted = 1n; deleted > 0n; await setImmediate()) {
    ({ numDeletedRows: deleted } = await write((trx) =>
      trx
        .deleteFrom(table)
        .where((row) => {
          const owned = row.and({ storeId, editionId, ...(model !== undefined && { model }) });
          const batch = trx.selectFrom(table).select('position').where(owned).orderBy('position').limit(rowsPerBatch);
          return row.and([owned, row('position', 'in', batch)]);
        })
        .executeTakeFirstOrThrow(),
    ));
  }
}

/** Removes replaced and deleted versions, the drafts of jobs that died, and the vectors of models no longer used. */
export function sweepJob({ query }: ManualDatabase, manuals: Manuals): JobHandler<Tables, null> {
  return async ({ job: { storeId, subject: key }, write, finish }) => {
    const document = await findDocument(query, storeId, key);
    const editions = await query
      .selectFrom('editions')
      .select(['storeId', 'id as editionId'])
      .where('storeId', '=', storeId)
      .where('key', '=', key)
      .execute();
    for (const edition of editions) {
      const { editionId } = edition;
      const isLive = editionId === document?.editionId;
      const models = await query
        .selectFrom('passageVectors')
        .select('model')
        .distinct()
        .where('storeId', '=', storeId)
        .where('editionId', '=', editionId)
        .execute();
      for (const { model } of models) {
        if (isLive && Object.values(document.vectorModels).includes(model)) continue;
        await deleteRows(write, 'passageVectors', edition, model);
      }
      if (isLive) continue;
      manuals.forget(edition);
      await deleteRows(write, 'paragraphs', edition);
      await deleteRows(write, 'vocabularies', edition);
      await write((trx) =>
        trx.deleteFrom('editions').where('storeId', '=', storeId).where('id', '=', editionId).execute(),
      );
    }
    await finish(() => Promise.resolve());
  };
}
