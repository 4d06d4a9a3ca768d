import { cancelJobs, enqueueJob, recordChanges } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import type { Answer } from '../answers/tables.ts';
import { selectGroups } from '../questions/question.ts';
import type { Tables, Writer } from '../tables.ts';

/** Why waiting questions may be decided otherwise now. */
export type Recheck =
  | { readonly cause: 'question'; readonly id: string }
  | { readonly cause: 'outage' }
  | { readonly cause: 'answer'; readonly id: string }
  | { readonly cause: 'answers'; readonly sku: string }
  /** Without a SKU, for every product. */
  | { readonly cause: 'facts'; readonly sku?: string | undefined };

export const recheckKind = 'recheck';

/** The kind of change whose subject is a SKU, or empty for all, of which more is known than before. */
export const knowledgeChanged = 'knowledge.changed';

/** Takes the place of an unfinished job with the same cause, so that an import or an outage does not pile them up. */
export async function queueRecheck(trx: Writer, storeId: string, payload: Recheck): Promise<void> {
  const subject = JSON.stringify(payload);
  await cancelJobs<Tables>(trx, storeId, subject, new Fault('CANCELLED', 'A later job has taken its place.'));
  await enqueueJob(trx, { storeId, kind: recheckKind, subject, payload });
}

/** Lets a new answer reach the questions that wait for it in other groups, or are just being decided. */
export async function announceAnswer(trx: Writer, { storeId, sku, id }: Answer): Promise<void> {
  await recordChanges(trx, storeId, [{ kind: knowledgeChanged, subject: sku }]);
  const waiting = await selectGroups(trx, storeId).where('sku', '=', sku).limit(1).executeTakeFirst();
  if (waiting) await queueRecheck(trx, storeId, { cause: 'answer', id });
}

/** The same for facts. Past a few products, one walk through the inbox is shorter than a job for each. */
export async function announceFacts(trx: Writer, storeId: string, skus: readonly string[] | 'all'): Promise<void> {
  const isFew = skus !== 'all' && skus.length <= 20;
  await recordChanges(
    trx,
    storeId,
    (isFew ? skus : ['']).map((subject) => ({ kind: knowledgeChanged, subject })),
  );
  for (const sku of isFew ? skus : [undefined]) {
    const where = sku === undefined ? { storeId } : { storeId, sku };
    const waiting = await selectGroups(trx, storeId)
      .where((row) => row.and(where))
      .limit(1)
      .executeTakeFirst();
    const unknown = await trx
      .selectFrom('unknownItems')
      .select('sku')
      .where((row) => row.and(where))
      .limit(1)
      .executeTakeFirst();
    if (waiting || unknown) await queueRecheck(trx, storeId, { cause: 'facts', sku });
  }
}
