import { randomUUID } from 'node:crypto';
import { checkName } from '@answergraph/service';
import type { Kysely } from 'kysely';
import type { AccessTables, StoreRow } from './tables.ts';

/** The store of that name, made if new. */
export async function ensureStore(db: Kysely<AccessTables>, name: string): Promise<StoreRow> {
  await db
    .insertInto('stores')
    .values({ id: randomUUID(), name: checkName(name, ['store']), createdAt: Date.now() })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  return db.selectFrom('stores').selectAll().where('name', '=', name).executeTakeFirstOrThrow();
}

export function findStore(db: Kysely<AccessTables>, id: string): Promise<StoreRow | undefined> {
  return db.selectFrom('stores').selectAll().where('id', '=', id).executeTakeFirst();
}
