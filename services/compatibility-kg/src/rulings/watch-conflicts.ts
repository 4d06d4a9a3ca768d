import { setImmediate } from 'node:timers/promises';
import { inInsertBatches, lockStore, recordChanges, storeRevisions } from '@answergraph/database';
import type { Catalogue } from '@answergraph/domains';
import type { Graph } from '../graph.ts';
import { productsChanged } from '../graph/follow.ts';
import type { Reader, Writer } from '../tables.ts';
import { conflictsAfter, selectGroupsWithYesAndNo } from './read-rulings.ts';

/**
 * Records "conflict.opened" for each conflict that the stores' latest changes brought about. It follows the change log
 * so that no write waits for it, and replicas may run it side by side.
 */
export async function announceConflicts(graph: Graph, signal: AbortSignal): Promise<void> {
  const db = graph.database.query;
  const watches = await db.selectFrom('conflictWatches').selectAll().execute();
  const seen = new Map(watches.map(({ storeId, revision }) => [storeId, revision]));
  for (const [storeId, revision] of await storeRevisions(db)) {
    if (revision !== seen.get(storeId)) await catchUp(graph, storeId, seen.get(storeId) ?? 0, signal);
  }
}

async function catchUp(
  { database, catalogues }: Graph,
  storeId: string,
  since: number,
  signal: AbortSignal,
): Promise<void> {
  const { revision, skus } = await productsChanged(database.query, storeId, since);
  for (const sku of await suspects(database.query, storeId, skus)) {
    if (signal.aborted) return;
    const catalogue = await catalogues.recent({ storeId, role: 'PARTNER' });
    const { opened, closed } = await compare(database.query, catalogue, storeId, sku);
    if (opened.length + closed.length > 0) await database.write((trx) => record(trx, catalogue, storeId, sku));
    await setImmediate();
  }
  await database.write(async (trx) => {
    await lockStore(trx, storeId);
    await trx
      .insertInto('conflictWatches')
      .values({ storeId, revision })
      .onConflict((conflict) => conflict.column('storeId').doUpdateSet({ revision }))
      .execute();
  });
}

/** The products that may have a conflict now, or had one. */
async function suspects(db: Reader, storeId: string, skus: readonly string[] | undefined): Promise<Set<string>> {
  if (skus?.length === 0) return new Set();
  const disputed = selectGroupsWithYesAndNo(db, storeId);
  const known = db.selectFrom('knownConflicts').select('sku').distinct().where('storeId', '=', storeId);
  const rows = [
    ...(await (skus ? disputed.where('sku', 'in', skus) : disputed).execute()),
    ...(await (skus ? known.where('sku', 'in', skus) : known).execute()),
  ];
  return new Set(rows.map(({ sku }) => sku));
}

async function compare(
  db: Reader,
  catalogue: Catalogue,
  storeId: string,
  sku: string,
): Promise<{ opened: string[]; closed: string[] }> {
  const conflicts = await conflictsAfter(db, catalogue, { storeId, sku }, undefined, Infinity);
  const rows = await db
    .selectFrom('knownConflicts')
    .select('id')
    .where('storeId', '=', storeId)
    .where('sku', '=', sku)
    .execute();
  const [present, known] = [new Set(conflicts.map(({ id }) => id)), new Set(rows.map(({ id }) => id))];
  return { opened: [...present.difference(known)], closed: [...known.difference(present)] };
}

async function record(trx: Writer, catalogue: Catalogue, storeId: string, sku: string): Promise<void> {
  await lockStore(trx, storeId);
  const { opened, closed } = await compare(trx, catalogue, storeId, sku);
  const known = trx.deleteFrom('knownConflicts').where('storeId', '=', storeId).where('sku', '=', sku);
  for (const id of closed) await known.where('id', '=', id).execute();
  for (const batch of inInsertBatches(opened.map((id) => ({ storeId, sku, id })))) {
    await trx.insertInto('knownConflicts').values(batch).execute();
  }
  const changes = opened.map((subject) => ({ kind: 'conflict.opened', subject }));
  await recordChanges(trx, storeId, changes);
}
