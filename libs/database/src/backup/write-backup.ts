import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Fault, type Host } from '@answergraph/service';
import { sql, type Expression, type Kysely } from 'kysely';
import type { Engine } from '../columns.ts';
import { connect, sqliteFileOf, unusable, type Connection } from '../connection.ts';
import { readLayout, type TableLayout } from '../layout.ts';
import { appliedMigrations } from '../migrate.ts';
import { consistentCut } from './consistent-cut.ts';
import { formatName, formatVersion, toCell, type BackupLine } from './format.ts';

const bytesPerLine = 2 ** 20;
const rowsPerLine = 2_000;

/** Writes every table of the services to a file, which appears only when it is whole. Gives the number of rows. */
export async function writeBackup(hosts: readonly Host[], path: string): Promise<number> {
  const services: { name: string; connection: Connection }[] = [];
  for (const host of hosts) {
    const connection = await connectIfStarted(host).catch((error: unknown) => Promise.reject(unusable(host, error)));
    if (connection) services.push({ name: host.service, connection });
  }
  if (services.length === 0)
    throw new Fault('NOT_FOUND', 'There is no data to back up. Check --data and DATABASE_URL.');

  await using opened = new AsyncDisposableStack();
  const snapshots = await consistentCut(
    services.map(({ connection }) => connection),
    opened,
  );
  let rowCount = 0;
  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ is: formatName, version: formatVersion, createdAt: new Date().toISOString() });
    for (const [index, { name, connection }] of services.entries()) {
      const db = snapshots[index]?.withoutPlugins() as Kysely<unknown>;
      yield lineOf({ is: 'service', name, migrations: await appliedMigrations(db) });
      for (const table of await readLayout(db, connection.engine))
        rowCount += yield* linesOfTable(db, connection.engine, table);
    }
    yield lineOf({ is: 'end' });
  }

  const draft = `${path}.${process.pid}.part`;
  opened.defer(() => rm(draft, { force: true }));
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(draft, { mode: 0o600, flush: true }));
  await rename(draft, path);
  return rowCount;
}

/** Undefined for a service that has never run, and so has no tables. */
async function connectIfStarted(host: Host): Promise<Connection | undefined> {
  if (!host.databaseUrl && !existsSync(sqliteFileOf(host))) return undefined;
  const connection = await connect(host);
  return (await readLayout(connection.db, connection.engine)).length > 0 ? connection : undefined;
}

async function* linesOfTable(db: Kysely<unknown>, engine: Engine, table: TableLayout): AsyncGenerator<string, number> {
  const { name, columns, primaryKey } = table;
  yield lineOf({
    is: 'table',
    name,
    columns: columns.map((column) => column.name),
    lastSerial: await lastSerialOf(db, engine, table),
  });
  const key = sql.join(primaryKey.map((column) => sql.id(column)));
  const sized = columns.filter(({ type }) => ['text', 'blob', 'bytea'].includes(type));
  const size = sql.join(
    [sql`0`, ...sized.map((column) => sql`coalesce(octet_length(${sql.id(column.name)}), 0)`)],
    sql` + `,
  );
  let after = sql`true`;
  const next = async <Row>(selection: Expression<unknown>, limit: number): Promise<Row[]> =>
    (await sql<Row>`select ${selection} from ${sql.id(name)} where ${after} order by ${key} limit ${limit}`.execute(db))
      .rows;
  for (let count = 0; ;) {
    // A row may be a few bytes or a megabyte of an upload, so the sizes are read first.
    const sizes = await next<{ size: number }>(sql`${size} as size`, rowsPerLine);
    if (sizes.length === 0) return count;
    for (const limit of rowsOfEachLine(sizes)) {
      const rows = await next<Record<string, unknown>>(sql`*`, limit);
      yield lineOf({
        is: 'rows',
        rows: rows.map((row) => columns.map((column) => toCell(row[column.name], column.type))),
      });
      count += rows.length;
      after = sql`(${key}) > (${sql.join(primaryKey.map((column) => rows.at(-1)?.[column]))})`;
    }
  }
}

function* rowsOfEachLine(sizes: readonly { size: number }[]): Generator<number> {
  let [rows, bytes] = [0, 0];
  for (const { size } of sizes) {
    rows++;
    if ((bytes += size) < bytesPerLine) continue;
    yield rows;
    [rows, bytes] = [0, 0];
  }
  if (rows > 0) yield rows;
}

/** Kept so that the ids of deleted rows are not given out again after a restore. */
async function lastSerialOf(
  db: Kysely<unknown>,
  engine: Engine,
  { name, columns }: TableLayout,
): Promise<number | null> {
  const serial = columns.find((column) => column.isSerial);
  if (!serial) return null;
  const query =
    engine === 'sqlite'
      ? sql<{ last: number }>`select seq as last from sqlite_sequence where name = ${name}`
      : sql<{
          last: number | null;
        }>`select pg_sequence_last_value(pg_get_serial_sequence(${name}, ${serial.name})::regclass) as last`;
  return (await query.execute(db)).rows[0]?.last ?? null;
}

function lineOf(line: BackupLine): string {
  return `${JSON.stringify(line)}\n`;
}
