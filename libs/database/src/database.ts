import type { Host } from '@answergraph/service';
import { sql, type Kysely, type Transaction } from 'kysely';
import { changeLogRpc } from './changes/change-log-rpc.ts';
import type { Engine } from './columns.ts';
import { connect, sqliteFileOf, unusable } from './connection.ts';
import { markForScrubbing, startScrubbing } from './engines/sqlite-scrub.ts';
import { Turns } from './engines/sqlite-turns.ts';
import { storeDataRpc } from './erase-store.ts';
import { migrate, type Migrations } from './migrate.ts';
import { withSharedMigrations } from './shared-tables.ts';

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
    const turns = new Turns();
    const { db, engine, schema } = await connect(host, turns);
    try {
      await db.transaction().execute((trx) => migrate(trx, engine, schema, withSharedMigrations(migrations)));
    } catch (error) {
      throw unusable(host, error);
    }
    if (engine === 'sqlite') startScrubbing(host, db, turns, sqliteFileOf(host));
    host.offer(storeDataRpc(db, engine));
    host.offer(changeLogRpc(db));
    return new Database(engine, db as Kysely<Tables>);
  }

  /** All or nothing, and on disk when it returns. To read and then write safely, call `lockStore` first. */
  write<Result>(work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return this.query.transaction().execute(work);
  }

  /** Call it in a transaction that deletes somebody's words: SQLite's files are then cleared of every copy. */
  async noteErasure(trx: Transaction<Tables>): Promise<void> {
    if (this.engine === 'sqlite') await markForScrubbing(trx);
  }

  /** Call it after writing many rows: until PostgreSQL's next vacuum, it would plan as if the table were still small. */
  async noteBulkWrite(table: keyof Tables & string): Promise<void> {
    if (this.engine === 'postgres') await sql`analyze (skip_locked) ${sql.table(table)}`.execute(this.query);
  }

  /** Several reads that see the same moment. */
  snapshot<Result>(work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return this.query.transaction().setAccessMode('read only').setIsolationLevel('repeatable read').execute(work);
  }

  async notReady(): Promise<undefined> {
    await sql`select 1`.execute(this.query);
  }
}
