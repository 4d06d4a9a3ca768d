import { randomUUID } from 'node:crypto';
import { checkCount, checkName, Fault, readPage, type Page, type PageArguments } from '@answergraph/service';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import type { AccessTables, StoreRow } from './tables.ts';

/** Undefined when the name is taken. */
export function createStore(db: Kysely<AccessTables>, name: string): Promise<StoreRow | undefined> {
  return db
    .insertInto('stores')
    .values({ id: randomUUID(), name: checkName(name, ['name']), state: 'ACTIVE', createdAt: Date.now() })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** The store of that name, made if new. */
export async function ensureStore(db: Kysely<AccessTables>, name: string): Promise<StoreRow> {
  const store =
    (await createStore(db, name)) ??
    (await db.selectFrom('stores').selectAll().where('name', '=', name).executeTakeFirstOrThrow());
  if (store.state === 'DELETING') throw new Fault('INVALID_INPUT', `The store "${name}" is being deleted.`);
  return store;
}

export function findStore(db: Kysely<AccessTables>, id: string): Promise<StoreRow | undefined> {
  return db.selectFrom('stores').selectAll().where('id', '=', id).executeTakeFirst();
}

export function listStores(db: Kysely<AccessTables>, page: PageArguments): Promise<Page<StoreRow>> {
  return readPage(page, { position: z.string(), positionOf: (store) => store.name }, (limit, after) =>
    db
      .selectFrom('stores')
      .selectAll()
      .where('name', '>', after ?? '')
      .orderBy('name')
      .limit(limit)
      .execute(),
  );
}

export async function setAllowedOrigins(
  db: Kysely<AccessTables>,
  id: string,
  origins: readonly string[] | null,
): Promise<void> {
  const field = ['input', 'allowedOrigins'];
  const originOf = (text: string): string => {
    const url = URL.parse(text);
    if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !url.host.includes('*'))
      return url.origin;
    throw new Fault('INVALID_INPUT', `"${text.slice(0, 100)}" is not an origin such as https://shop.example.`, {
      field,
    });
  };
  const allowedOrigins =
    origins && JSON.stringify(checkCount(origins, 100, field).map((text) => originOf(checkName(text, field))));
  await db.updateTable('stores').set({ allowedOrigins }).where('id', '=', id).execute();
}

export function allowedOriginsOf({ allowedOrigins }: Pick<StoreRow, 'allowedOrigins'>): string[] | null {
  return allowedOrigins === null ? null : (JSON.parse(allowedOrigins) as string[]);
}
