import { hash, randomBytes, randomUUID } from 'node:crypto';
import { lockStore, type Database } from '@answergraph/database';
import {
  checkInput,
  checkName,
  Fault,
  readPage,
  type Page,
  type PageArguments,
  type KeyRole,
} from '@answergraph/service';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import type { AccessTables, KeyRow } from './tables.ts';

export interface NewKey {
  readonly key: KeyRow;
  readonly secret: string;
}

const graceSecondsSchema = z
  .number()
  .min(0)
  .max(30 * 24 * 3600);

/** A secret is 256 random bits, so a fast hash protects it as well as a slow one. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export function workingKeys(db: Kysely<AccessTables>): SelectQueryBuilder<AccessTables, 'keys', KeyRow> {
  return db
    .selectFrom('keys')
    .selectAll('keys')
    .where((key) => key.or([key('expiresAt', 'is', null), key('expiresAt', '>', Date.now())]));
}

export async function createKey(
  db: Kysely<AccessTables>,
  storeId: string,
  role: KeyRole,
  name: string | null = null,
): Promise<NewKey> {
  if (name !== null) checkName(name, ['input', 'name']);
  // The role is in the secret so that a person can see which keys must stay out of a browser.
  const secret = `ag_${role.toLowerCase()}_${randomBytes(32).toString('hex')}`;
  const key = {
    id: randomUUID(),
    storeId,
    name,
    role,
    hash: hashOf(secret),
    hint: secret.slice(-4),
    createdAt: Date.now(),
    expiresAt: null,
  };
  await db.insertInto('keys').values(key).execute();
  return { key, secret };
}

export async function rotateKey(
  database: Database<AccessTables>,
  storeId: string,
  id: string,
  graceSeconds: number,
): Promise<NewKey> {
  checkInput(graceSecondsSchema, graceSeconds, ['graceSeconds']);
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const old = await expire(trx, storeId, id, Date.now() + graceSeconds * 1000);
    return createKey(trx, storeId, old.role, old.name);
  });
}

export function revokeKey(database: Database<AccessTables>, storeId: string, id: string): Promise<KeyRow> {
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    const key = await expire(trx, storeId, id, Date.now());
    const lastingAdmin = workingKeys(trx)
      .where('storeId', '=', storeId)
      .where('role', '=', 'ADMIN')
      .where('expiresAt', 'is', null);
    if (key.role === 'ADMIN' && !(await lastingAdmin.executeTakeFirst())) {
      throw new Fault('INVALID_INPUT', "This is the store's last admin key. Create another first, or rotate it.", {
        field: ['id'],
      });
    }
    return key;
  });
}

async function expire(db: Kysely<AccessTables>, storeId: string, id: string, at: number): Promise<KeyRow> {
  const key = await workingKeys(db).where('storeId', '=', storeId).where('id', '=', id).executeTakeFirst();
  if (!key) throw new Fault('NOT_FOUND', 'This store has no working key with that id.', { field: ['id'] });
  const expiresAt = Math.min(at, key.expiresAt ?? at);
  await db.updateTable('keys').set({ expiresAt }).where('id', '=', id).execute();
  return { ...key, expiresAt };
}

export function listKeys(db: Kysely<AccessTables>, storeId: string, page: PageArguments): Promise<Page<KeyRow>> {
  const order = {
    position: z.tuple([z.int(), z.string()]),
    positionOf: (key: KeyRow): [number, string] => [key.createdAt, key.id],
  };
  const start: [number, string] = [0, ''];
  return readPage(page, order, (limit, after) =>
    workingKeys(db)
      .where('storeId', '=', storeId)
      .where((key) => key(key.refTuple('createdAt', 'id'), '>', key.tuple(...(after ?? start))))
      .orderBy('createdAt')
      .orderBy('id')
      .limit(limit)
      .execute(),
  );
}
