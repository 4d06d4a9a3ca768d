import { Fault } from '@answergraph/service';
import type { Kysely, Transaction } from 'kysely';
import { inInsertBatches } from '../batches.ts';
import { shared } from '../shared-tables.ts';

/** Says what changed, not to what: a follower reads the subject's present state. */
export interface NewChange {
  /** For example "document.published". */
  readonly kind: string;
  readonly subject: string;
}

export interface Change extends NewChange {
  /** Counts a store's changes from 1, without gaps, in the order of their commits. */
  readonly revision: number;
  readonly at: number;
}

async function advance<Tables>(trx: Transaction<Tables>, storeId: string, steps: number): Promise<number> {
  const { revision, erased } = await shared(trx)
    .insertInto('storeRevisions')
    .values({ storeId, revision: steps })
    .onConflict((conflict) =>
      conflict.column('storeId').doUpdateSet((row) => ({ revision: row('storeRevisions.revision', '+', steps) })),
    )
    .returning(['revision', 'erased'])
    .executeTakeFirstOrThrow();
  if (erased) throw new Fault('FORBIDDEN', 'The store has been deleted.');
  return revision;
}

/** Makes the store's other writers, on any replica, wait until this transaction ends. Call it first. */
export async function lockStore<Tables>(trx: Transaction<Tables>, storeId: string): Promise<void> {
  await advance(trx, storeId, 0);
}

/** Gives the store's new revision. */
export async function recordChanges<Tables>(
  trx: Transaction<Tables>,
  storeId: string,
  changes: readonly NewChange[],
): Promise<number> {
  const latest = await advance(trx, storeId, changes.length);
  const first = latest - changes.length + 1;
  const at = Date.now();
  const rows = changes.map(({ kind, subject }, index) => ({ storeId, revision: first + index, kind, subject, at }));
  for (const batch of inInsertBatches(rows)) await shared(trx).insertInto('changes').values(batch).execute();
  return latest;
}

/** 0 for a store that has never changed. */
export async function revisionOf<Tables>(db: Kysely<Tables>, storeId: string): Promise<number> {
  const row = await shared(db)
    .selectFrom('storeRevisions')
    .select('revision')
    .where('storeId', '=', storeId)
    .executeTakeFirst();
  return row?.revision ?? 0;
}

export function changesAfter<Tables>(
  db: Kysely<Tables>,
  storeId: string,
  revision: number,
  limit: number,
): Promise<Change[]> {
  return shared(db)
    .selectFrom('changes')
    .select(['revision', 'kind', 'subject', 'at'])
    .where('storeId', '=', storeId)
    .where('revision', '>', revision)
    .orderBy('revision')
    .limit(limit)
    .execute();
}

/** The revision of each store that has changed and is not deleted. */
export async function storeRevisions<Tables>(db: Kysely<Tables>): Promise<Map<string, number>> {
  const rows = await shared(db)
    .selectFrom('storeRevisions')
    .select(['storeId', 'revision'])
    .where('erased', '=', 0)
    .where('revision', '>', 0)
    .execute();
  return new Map(rows.map(({ storeId, revision }) => [storeId, revision]));
}
