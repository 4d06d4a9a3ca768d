import { join } from 'node:path';
import { Fault, type Host } from '@answergraph/service';
import { CamelCasePlugin, Kysely } from 'kysely';
import type { Engine } from './columns.ts';
import { Turns } from './engines/sqlite-turns.ts';
import { sqliteDialect } from './engines/sqlite.ts';

/** The way to one service's tables, whether or not they exist yet. */
export interface Connection {
  readonly engine: Engine;
  readonly schema: string;
  readonly db: Kysely<unknown>;
}

export function sqliteFileOf(host: Host): string {
  return join(host.dataDir, `${host.service}.sqlite`);
}

export async function connect(host: Host, sqliteTurns = new Turns()): Promise<Connection> {
  const schema = host.service.replace('-', '_');
  const dialect = host.databaseUrl
    ? (await import('./engines/postgres.ts')).postgresDialect(host.databaseUrl, schema, host.log)
    : sqliteDialect(sqliteFileOf(host), sqliteTurns);
  const db = new Kysely<unknown>({ dialect, plugins: [new CamelCasePlugin()] });
  host.onStop(() => db.destroy());
  return { engine: host.databaseUrl ? 'postgres' : 'sqlite', schema, db };
}

/** For whoever starts a command, who may see the cause that is kept from the API's callers. */
export function unusable(host: Host, error: unknown): Fault {
  const cause = error instanceof Fault && error.cause ? error.cause : error;
  if (cause instanceof Fault) return cause;
  const reason = (cause as Error).message || (cause as NodeJS.ErrnoException).code;
  return new Fault('DATABASE_UNUSABLE', `The database of ${host.service} cannot be used: ${reason}`, { cause });
}
