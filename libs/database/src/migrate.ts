import { Fault } from '@answergraph/service';
import { sql, type Kysely, type Transaction } from 'kysely';
import { columnsOf, type Columns, type Engine } from './columns.ts';

export type MigrationStep = (db: Kysely<unknown>, columns: Columns, engine: Engine) => Promise<void>;

/**
 * Applied in the order written, once each. A released migration is never changed, only followed by another. It must
 * leave the release before it able to run, unless its name starts with "breaking/": that shuts out every release that
 * lacks it, so it may only remove what the release before no longer uses.
 */
export type Migrations = Readonly<Record<string, MigrationStep>>;

const migrationLock = 0x616e7377;

/** Holds a lock to the end of the transaction, so replicas may start together and a crash leaves nothing half-done. */
export async function migrate(
  trx: Transaction<unknown>,
  engine: Engine,
  schema: string,
  migrations: Migrations,
): Promise<void> {
  if (engine === 'postgres') {
    await sql`select pg_advisory_xact_lock(${migrationLock}, hashtext(${schema}))`.execute(trx);
    // Asking first spares a role that was given its schema the right to create others.
    const existing = await sql`select 1 from pg_namespace where nspname = ${schema}`.execute(trx);
    if (existing.rows.length === 0) await trx.schema.createSchema(schema).execute();
  }
  await sql`create table if not exists migrations (name text primary key)`.execute(trx);
  const applied = await appliedMigrations(trx);
  const unknown = applied.find((name) => name.startsWith('breaking/') && !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Fault(
      'DATABASE_UNUSABLE',
      `The data of ${schema} needs a later release (it has the migration "${unknown}").`,
    );
  }
  for (const [name, step] of Object.entries(migrations)) {
    if (applied.includes(name)) continue;
    await step(trx, columnsOf[engine], engine);
    await sql`insert into migrations (name) values (${name})`.execute(trx);
  }
}

export async function appliedMigrations(db: Kysely<unknown>): Promise<string[]> {
  return (await sql<{ name: string }>`select name from migrations`.execute(db)).rows.map((row) => row.name);
}
