import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Fault, type Host } from '@answergraph/service';
import { sql, type ControlledTransaction } from 'kysely';
import { inInsertBatches } from '../batches.ts';
import type { Engine } from '../columns.ts';
import { connect, unusable } from '../connection.ts';
import { readLayout, type TableLayout } from '../layout.ts';
import { appliedMigrations, migrate, type Migrations } from '../migrate.ts';
import { withSharedMigrations } from '../shared-tables.ts';
import { backupLine, formatName, formatVersion, fromCell, type BackupLine } from './format.ts';

export interface RestoreTarget {
  readonly host: Host;
  readonly migrations: Migrations;
}

interface OpenService {
  readonly trx: ControlledTransaction<unknown>;
  readonly engine: Engine;
  readonly tables: readonly TableLayout[];
}

type LineOf<Kind> = Extract<BackupLine, { is: Kind }>;

/**
 * Fills empty databases, of either engine, from a backup, and commits only when the whole file has been read. The
 * tables are built as the backup's release had them; the services migrate them on when they start.
 */
export async function restoreBackup(targets: readonly RestoreTarget[], path: string): Promise<number> {
  await using opened = new AsyncDisposableStack();
  const services: OpenService[] = [];
  let insert: ((line: LineOf<'rows'>) => Promise<void>) | undefined;
  let rowCount = 0;
  for await (const line of readLines(path)) {
    const service = services.at(-1);
    if (line.is === 'service') {
      services.push(await openService(targets, line, opened));
    } else if (line.is === 'table' && service) {
      insert = await openTable(service, line);
    } else if (line.is === 'rows') {
      await insert?.(line);
      rowCount += line.rows.length;
    }
  }
  for (const { trx } of services) await trx.commit().execute();
  return rowCount;
}

async function* readLines(path: string): AsyncGenerator<BackupLine> {
  let last: BackupLine | undefined;
  try {
    for await (const text of createInterface(pipeline(createReadStream(path), createGunzip(), () => {}))) {
      last = backupLine.parse(JSON.parse(text));
      if (last.is === formatName && last.version > formatVersion) throw needsLaterRelease(`format ${last.version}`);
      yield last;
    }
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw new Fault(
      'FILE_UNREADABLE',
      `${path} cannot be read as a backup: ${(cause as Error).message.slice(0, 200)}`,
      { cause },
    );
  }
  if (last?.is !== 'end') throw new Fault('FILE_UNREADABLE', `${path} is not a whole backup.`);
}

async function openService(
  targets: readonly RestoreTarget[],
  line: LineOf<'service'>,
  opened: AsyncDisposableStack,
): Promise<OpenService> {
  const target = targets.find(({ host }) => host.service === line.name);
  if (!target) throw needsLaterRelease(`the service "${line.name}"`);
  const known = withSharedMigrations(target.migrations);
  const unknown = line.migrations.find((name) => !Object.hasOwn(known, name));
  if (unknown) throw needsLaterRelease(`the migration "${unknown}"`);

  try {
    const { db, engine, schema } = await connect(target.host);
    const trx = await db.startTransaction().execute();
    opened.defer(() => (trx.isCommitted ? undefined : trx.rollback().execute()));
    if (engine === 'postgres') await sql`set local idle_in_transaction_session_timeout to 0`.execute(trx);
    await migrate(
      trx,
      engine,
      schema,
      Object.fromEntries(Object.entries(known).filter(([name]) => line.migrations.includes(name))),
    );
    if ((await appliedMigrations(trx)).length > line.migrations.length) {
      throw new Fault(
        'DATABASE_UNUSABLE',
        'The backup is of an earlier release. Restore it before any service has started on the new database.',
      );
    }
    const tables = await readLayout(trx, engine);
    for (const { name } of tables) {
      if ((await sql`select 1 from ${sql.id(name)} limit 1`.execute(trx)).rows.length === 0) continue;
      throw new Fault(
        'DATABASE_UNUSABLE',
        `The database of ${line.name} holds data already. Restore into an empty one.`,
      );
    }
    return { trx, engine, tables };
  } catch (error) {
    throw unusable(target.host, error);
  }
}

async function openTable(
  { trx, engine, tables }: OpenService,
  { name, columns, lastSerial }: LineOf<'table'>,
): Promise<(line: LineOf<'rows'>) => Promise<void>> {
  const layout = tables.find((table) => table.name === name)?.columns ?? [];
  const serial = layout.find((column) => column.isSerial);
  if (serial && lastSerial !== null && engine === 'sqlite') {
    await sql`delete from sqlite_sequence where name = ${name}`.execute(trx);
    await sql`insert into sqlite_sequence (name, seq) values (${name}, ${lastSerial})`.execute(trx);
  } else if (serial && lastSerial) {
    await sql`select setval(pg_get_serial_sequence(${name}, ${serial.name}), ${lastSerial})`.execute(trx);
  }
  const types = columns.map((column) => layout.find((known) => known.name === column)?.type);
  const target = sql`${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column)))})`;
  return async ({ rows }) => {
    for (const batch of inInsertBatches(rows)) {
      const values = batch.map((row) => sql`(${sql.join(row.map((cell, index) => fromCell(cell, types[index])))})`);
      await sql`insert into ${target} values ${sql.join(values)}`.execute(trx);
    }
  };
}

function needsLaterRelease(feature: string): Fault {
  return new Fault('FILE_UNREADABLE', `The backup needs a later release: it has ${feature}.`);
}
