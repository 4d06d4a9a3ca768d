import type { Log } from '@answergraph/service';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { asStorageFault, databaseUnreachable } from './storage-faults.ts';

const types = new pg.TypeOverrides();
// Ids, counts and times in milliseconds all stay far below 2^53, and SQLite gives them as numbers.
types.setTypeParser(pg.types.builtins.INT8, Number);

/**
 * Each query is written to follow an index, as it must on SQLite. After an import PostgreSQL's statistics are stale,
 * and it would read and sort a whole list for each page of it.
 */
const followIndexes = ['enable_seqscan', 'enable_bitmapscan', 'enable_hashjoin', 'enable_mergejoin', 'jit']
  .map((setting) => `set ${setting} to off`)
  .join('; ');

export function postgresDialect(url: string, schema: string, log: Log): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 10,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    application_name: `answergraph ${schema}`,
    // oxlint-disable-next-line typescript/no-misused-promises -- pg-pool awaits it, though its types do not say so
    onConnect: async (client) => {
      // The query under way is rejected with the same error; unheard, it would end the process.
      client.on('error', () => {});
      await client.query(`set search_path to ${pg.escapeIdentifier(schema)}, public`);
      // A replica that froze or lost its node must not hold a store's lock for good.
      await client.query("set idle_in_transaction_session_timeout to '60s'");
      await client.query(followIndexes);
    },
  });
  pool.on('error', (error) => log.warn({ cause: error.message }, 'an idle database connection broke'));

  const connect = async (): Promise<PostgresPoolClient> => {
    try {
      return translating(await pool.connect());
    } catch (cause) {
      log.warn({ cause: String(cause) }, 'cannot connect to the database');
      throw databaseUnreachable(cause);
    }
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end(), options: pool.options } });
}

function translating(client: pg.PoolClient): PostgresPoolClient {
  const query = (sql: string, parameters: unknown[]): Promise<pg.QueryResult> =>
    client.query(sql, parameters).catch((error: unknown) => Promise.reject(asStorageFault(error)));
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release() };
}
