import { ChangeLogServiceService, type Change } from '@answergraph/contracts/stores/v1/stores';
import { operator, repeat, type Caller, type Host, type RpcClient, type ServiceName } from '@answergraph/service';
import { seedAnswers } from '../answers/seed.ts';
import { announceFacts } from '../deciding/recheck-queue.ts';
import type { Desk } from '../desk.ts';
import { pairIdPrefix } from '../learning/lesson.ts';
import { nameOfItem } from '../questions/question.ts';
import type { Reader } from '../tables.ts';
import { recordEvents, type Notice } from './events.ts';

const followed: readonly ServiceName[] = ['compatibility-kg', 'document-qa', 'nlu'];
const pollMillis = 300;
/** Jobs that a partner started, as against a service's own upkeep. */
const partnersJobs = /ingest|import/i;

interface Feed {
  readonly desk: Desk;
  readonly service: ServiceName;
  readonly log: RpcClient<ChangeLogServiceService>;
}

/** Follows the other services' change logs for finished jobs, new conflicts, new facts and imported answers. */
export function followFeeds(host: Host, desk: Desk): void {
  for (const service of followed) {
    const feed = { desk, service, log: host.connect(service, ChangeLogServiceService) };
    const wake = repeat(host, `follow ${service}`, pollMillis, async (signal) => {
      const { revisions } = await feed.log.listRevisions(operator, {}, { signal });
      const cursors = await cursorsOf(desk.database.query, service);
      const behind = Object.entries(revisions).filter(([storeId, revision]) => revision > (cursors.get(storeId) ?? 0));
      // One batch for each store in turn, so that one store's import or trouble does not hold up the others.
      const failures: unknown[] = [];
      for (const [storeId] of behind) {
        await follow(feed, { storeId, role: 'PARTNER' }, cursors.get(storeId) ?? 0, signal).catch((error: unknown) =>
          failures.push(error),
        );
      }
      if (failures.length < behind.length) wake();
      if (failures.length > 0) throw failures[0];
    });
  }
}

async function cursorsOf(db: Reader, service: string, storeId?: string): Promise<Map<string, number>> {
  const where = storeId === undefined ? { service } : { service, storeId };
  const rows = await db
    .selectFrom('feedCursors')
    .selectAll()
    .where((row) => row.and(where))
    .execute();
  return new Map(rows.map((row) => [row.storeId, row.revision]));
}

/** The cursor moves in the transaction that acts on the changes, so each is acted on once, whichever replica reads it. */
async function follow(
  { desk, service, log }: Feed,
  caller: Caller,
  afterRevision: number,
  signal: AbortSignal,
): Promise<void> {
  const { storeId } = caller;
  const { changes } = await log.listChanges(caller, { afterRevision }, { signal });
  const revision = changes.at(-1)?.revision;
  if (revision === undefined) return;
  const subjectsOf = (kind: string): string[] => [
    ...new Set(changes.flatMap((change) => (change.kind === kind ? change.subject : []))),
  ];
  const keys = subjectsOf('pair.changed').filter((key) => !key.startsWith(`id:${pairIdPrefix}`));
  const pairs = keys.length > 0 ? (await desk.fitment.getPairs(caller, { keys }, { signal })).pairs : [];
  const notices = [
    ...changes.flatMap((change) => jobNotice(service, change)),
    ...(await conflictNotices(desk, caller, changes)),
  ];
  const skus = subjectsOf('list.changed').length > 0 ? 'all' : subjectsOf('facts.changed');

  await desk.write(storeId, async (trx) => {
    if (((await cursorsOf(trx, service, storeId)).get(storeId) ?? 0) !== afterRevision) return;
    await trx
      .insertInto('feedCursors')
      .values({ storeId, service, revision })
      .onConflict((conflict) => conflict.columns(['storeId', 'service']).doUpdateSet({ revision }))
      .execute();
    if (keys.length > 0) await seedAnswers(trx, storeId, keys, pairs);
    if (pairs.length < keys.length) await desk.database.noteErasure(trx);
    if (skus.length > 0) await announceFacts(trx, storeId, skus);
    await recordEvents(trx, storeId, notices);
  });
}

function jobNotice(service: ServiceName, { job, at }: Change): Notice[] {
  if (!job || !partnersJobs.test(job.kind)) return [];
  const { id, kind, subject, error = null, errorCode = null } = job;
  const state = errorCode === null ? 'SUCCEEDED' : 'FAILED';
  return [{ type: 'JOB_FINISHED', at, data: { id, service, kind, subject, state, error, errorCode } }];
}

async function conflictNotices(desk: Desk, caller: Caller, changes: readonly Change[]): Promise<Notice[]> {
  const openedAt = new Map(
    changes.flatMap(({ kind, subject, at }) => (kind === 'conflict.opened' ? [[subject, at] as const] : [])),
  );
  if (openedAt.size === 0) return [];
  const { conflicts } = await desk.fitment.getConflicts(caller, { ids: [...openedAt.keys()] });
  return conflicts.map(({ id, sku, item }) => ({
    type: 'CONFLICT_OPENED',
    at: openedAt.get(id) ?? Date.now(),
    data: { id, sku, item: item ? nameOfItem(item) : '' },
  }));
}
