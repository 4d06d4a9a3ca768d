import { inBatches, inInsertBatches } from '@answergraph/database';
import type { Fact, Origin } from '../graph/fact.ts';
import { toFact } from '../graph/read-facts.ts';
import { originColumns } from '../graph/tables.ts';
import { deleteOrigins } from '../graph/write-facts.ts';
import type { Reader, Writer } from '../tables.ts';
import type { StoredPair } from './stored-pairs.ts';

type Keyed = Pick<StoredPair, 'key'>;

/** Makes the origins for pairs' facts. */
export async function addConversations(trx: Writer, pairs: readonly StoredPair[]): Promise<Origin[]> {
  const rows = pairs.map(
    ({ storeId, key, answeredAt }) =>
      ({ storeId, source: 'CONVERSATION', key, live: 1, statedAt: answeredAt }) as const,
  );
  const origins: Origin[] = [];
  for (const batch of inInsertBatches(rows)) {
    origins.push(...(await trx.insertInto('origins').values(batch).returning(originColumns).execute()));
  }
  return origins;
}

/** Deletes what pairs taught, and gives the SKUs that it was about. */
export async function deleteConversations(trx: Writer, storeId: string, pairs: readonly Keyed[]): Promise<string[]> {
  return deleteOrigins(trx, storeId, await originIdsOf(trx, storeId, pairs));
}

export async function factsOfPairs(db: Reader, storeId: string, pairs: readonly Keyed[]): Promise<Fact[]> {
  const facts: Fact[] = [];
  for (const ids of inBatches(await originIdsOf(db, storeId, pairs), 1_000)) {
    // The ids are the store's own. Naming the store too would lead SQLite through all of its facts.
    const rows = await db
      .selectFrom('facts')
      .innerJoin('origins', 'origins.id', 'facts.originId')
      .selectAll('facts')
      .select(['origins.source', 'origins.key', 'origins.statedAt'])
      .where('facts.originId', 'in', ids)
      .orderBy('facts.position')
      .execute();
    facts.push(...rows.map(toFact));
  }
  return facts;
}

async function originIdsOf(db: Reader, storeId: string, pairs: readonly Keyed[]): Promise<number[]> {
  const query = db
    .selectFrom('origins')
    .select('id')
    .where('storeId', '=', storeId)
    .where('source', '=', 'CONVERSATION');
  const ids: number[] = [];
  for (const batch of inBatches(pairs, 1_000)) {
    const keys = batch.map(({ key }) => key);
    ids.push(...(await query.where('key', 'in', keys).execute()).map(({ id }) => id));
  }
  return ids;
}
