import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  type QueryCompiler,
  type SqliteDatabase,
  type SqliteDialectConfig,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import pRetry from 'p-retry';
import type { Turns } from './sqlite-turns.ts';
import { asStorageFault } from './storage-faults.ts';

interface OpenFile extends SqliteDatabase {
  /** True of `begin immediate`, and of a change outside a transaction. */
  beginsWriting(sql: string): boolean;
}

export function sqliteDialect(path: string, turns: Turns): Dialect {
  let file: OpenFile;
  const config: SqliteDialectConfig = {
    database: async () => (file = await open(path)),
    async onCreateConnection(connection) {
      const execute = connection.executeQuery.bind(connection);
      connection.executeQuery = (query) =>
        turns.areWritersBarred && file.beginsWriting(query.sql)
          ? turns.standAside().then(() => execute(query))
          : execute(query);
    },
  };
  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver(config, turns);
    }

    override createAdapter(): DialectAdapter {
      return new UnlockedAdapter();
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

/** Turns off Kysely's lock on the connection, for the driver has its own. */
class UnlockedAdapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

class LockingDriver extends SqliteDriver {
  readonly #turns: Turns;

  constructor(config: SqliteDialectConfig, turns: Turns) {
    super(config);
    this.#turns = turns;
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    return this.#turns.take()?.then(() => super.acquireConnection()) ?? super.acquireConnection();
  }

  override async releaseConnection(): Promise<void> {
    this.#turns.release();
  }

  /** A deferred transaction that reads and then writes fails at once when another process wrote in between. */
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

async function open(path: string): Promise<OpenFile> {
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
  const statements = new LRUCache<string, Statement>({
    max: 500,
    memoMethod: (sql) => translating(database.prepare(sql)),
  });
  return {
    close: () => database.close(),
    prepare: (sql) => statements.memo(sql),
    beginsWriting: (sql) => !database.inTransaction && !statements.memo(sql).readonly,
  };
}

type Statement = SqliteStatement & Pick<Sqlite.Statement, 'readonly'>;

function translating(statement: Sqlite.Statement): Statement {
  const attempt = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw asStorageFault(error);
    }
  };
  return {
    reader: statement.reader,
    readonly: statement.readonly,
    all: (parameters) => attempt(() => statement.all(parameters)),
    run: (parameters) => attempt(() => statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}
