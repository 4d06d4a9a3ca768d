import { join } from 'node:path';
import { Fault, type Host } from '@answergraph/service';
import { CamelCasePlugin, Kysely, sql, type Transaction } from 'kysely';
import { createChangeLogTables } from './changes/tables.ts';
import type { Engine } from './columns.ts';
import { sqliteDialect } from './engines/sqlite.ts';
import { storeDataRpc } from './erase-store.ts';
import { createJobTables } from './jobs/tables.ts';
import { migrate, type Migrations } from './migrate.ts';
import { createUploadTables } from './uploads/tables.ts';

const sharedMigrations: Migrations = {
  'shared/change-log': createChangeLogTables,
  'shared/jobs': createJobTables,
  'shared/uploads': createUploadTables,
};

/**
 * One service's tables: a file of the data folder, or a PostgreSQL schema. Names are camelCase here, snake_case there.
 * SQLite has one connection, so inside `write` and `snapshot` use only the transaction, and await no other service.
 */
export class Database<Tables> {
  readonly engine: Engine;
  /** For single statements. */
  readonly query: Kysely<Tables>;

  private constructor(engine: Engine, query: Kysely<Tables>) {
    this.engine = engine;
    this.query = query;
  }

  static async open<Tables>(host: Host, migrations: Migrations): Promise<Database<Tables>> {
    const schema = host.service.replace('-', '_');
    const engine = host.databaseUrl ? 'postgres' : 'sqlite';
    const dialect = host.databaseUrl
      ? (await import('./engines/postgres.ts')).postgresDialect(host.databaseUrl, schema, host.log)
      : sqliteDialect(join(host.dataDir, `${host.service}.sqlite`));
    const query = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
    host.onStop(() => query.destroy());
    try {
      await migrate(query as Kysely<unknown>, engine, schema, { ...sharedMigrations, ...migrations });
    } catch (error) {
      const cause = error instanceof Fault && error.cause ? error.cause : error;
      if (cause instanceof Fault) throw cause;
      const reason = (cause as Error).message || (cause as NodeJS.ErrnoException).code;
      throw new Fault('DATABASE_UNUSABLE', `The database of ${host.service} cannot be opened: ${reason}`, { cause });
    }
    host.offer(storeDataRpc(query, engine));
    return new Database(engine, query);
  }

  /** All or nothing, and on disk when it returns. To read and then write safely, call `lockStore` first. */
  write<Result>(work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return this.query.transaction().execute(work);
  }

  /** Several reads that see the same moment. */
  snapshot<Result>(work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return this.query.transaction().setAccessMode('read only').setIsolationLevel('repeatable read').execute(work);
  }

  async notReady(): Promise<undefined> {
    await sql`select 1`.execute(this.query);
  }
}
