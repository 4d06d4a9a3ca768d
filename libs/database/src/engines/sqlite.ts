import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryCompiler,
  type SqliteDatabase,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import pRetry from 'p-retry';
import { asStorageFault } from './storage-faults.ts';

export function sqliteDialect(path: string): Dialect {
  const config = { database: () => open(path) };
  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver(config);
    }

    override createQueryCompiler(): QueryCompiler {
      return new PlanOnceCompiler();
    }
  })(config);
}

/**
 * SQLite plans a statement anew on every run when its planner has looked at a bound value, as it does for a LIMIT or a
 * comparison that no index serves. The plus hides the value, so a query must spell out a partial index's condition.
 */
class PlanOnceCompiler extends SqliteQueryCompiler {
  protected override getCurrentParameterPlaceholder(): string {
    return '+?';
  }
}

/** A deferred transaction that reads and then writes fails at once when another process wrote in between. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }

  /** SQLite has rolled back by itself after some errors, a full disk among them; that error is the one to report. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!(error instanceof Error && error.message.includes('no transaction is active'))) throw error;
    });
  }
}

async function open(path: string): Promise<SqliteDatabase> {
  const database = new Sqlite(path, { timeout: 15_000 });
  // Switching a new file to WAL ignores the busy timeout when two processes start together.
  await pRetry(() => database.pragma('journal_mode = WAL'), {
    minTimeout: 10,
    shouldRetry: ({ error }) => error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY',
  });
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // What was erased must not stay in the file's free pages.
  database.pragma('secure_delete = ON');
  const statements = new LRUCache<string, SqliteStatement>({
    max: 500,
    memoMethod: (sql) => translating(database.prepare(sql)),
  });
  return { close: () => database.close(), prepare: (sql) => statements.memo(sql) };
}

function translating(statement: Sqlite.Statement): SqliteStatement {
  const attempt = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw asStorageFault(error);
    }
  };
  return {
    reader: statement.reader,
    all: (parameters) => attempt(() => statement.all(parameters)),
    run: (parameters) => attempt(() => statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}
