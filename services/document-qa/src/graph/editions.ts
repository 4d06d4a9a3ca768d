import { setImmediate } from 'node:timers/promises';
import type { Transaction } from 'kysely';
import type { Db, Tables } from '../tables.ts';

/** Names one version's content. */
export interface Edition {
  readonly storeId: string;
  readonly editionId: number;
}

/** Runs one short transaction of a job. */
export type Write = <Value>(work: (trx: Transaction<Tables>) => Promise<Value>) => Promise<Value>;

/** Few enough that a question never waits long for a read or a write. */
export const rowsPerBatch = 250;

export async function createEdition(db: Db, storeId: string, key: string): Promise<Edition> {
  const { id } = await db.insertInto('editions').values({ storeId, key }).returning('id').executeTakeFirstOrThrow();
  return { storeId, editionId: id };
}

/** Reads an edition's rows in order. SQLite never leaves the event loop by itself, so this does between batches. */
export async function* inOrder<Row>(
  read: (fromPosition: number, limit: number) => Promise<Row[]>,
  limit = rowsPerBatch,
): AsyncGenerator<Row[]> {
  for (let position = 0; ; position += limit) {
    const rows = await read(position, limit);
    yield rows;
    if (rows.length < limit) return;
    await setImmediate();
  }
}
