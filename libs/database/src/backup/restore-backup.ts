import { Fault, type Host } from '@answergraph/service';
import { CompiledQuery, sql, type ControlledTransaction } from 'kysely';
import { inInsertBatches } from '../batches.ts';
import type { Engine } from '../columns.ts';
import { connect, unusable } from '../connection.ts';
import { readLayout, type TableLayout } from '../layout.ts';
import { appliedMigrations, migrate, type Migrations } from '../migrate.ts';
import { withSharedMigrations } from '../shared-tables.ts';
import { fromCell, type BackupLine } from './format.ts';
import { needsLaterRelease, readBackup } from './read-backup.ts';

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
  for await (const line of readBackup(path)) {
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
  const types = columns.map((column) => layout.find((known) => known.name === column)?.type);
  if (types.length === 0 || types.includes(undefined)) throw damaged(name);
  const serial = layout.find((column) => column.isSerial);
  if (serial && lastSerial !== null && engine === 'sqlite') {
    await sql`delete from sqlite_sequence where name = ${name}`.execute(trx);
    await sql`insert into sqlite_sequence (name, seq) values (${name}, ${lastSerial})`.execute(trx);
  } else if (serial && lastSerial) {
    await sql`select setval(pg_get_serial_sequence(${name}, ${serial.name}), ${lastSerial})`.execute(trx);
  }
  const target = sql`${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column)))})`;
  // Building a statement takes longer than running it, so each size is built once.
  const statements = new Map<number, string>();
  const statementFor = (count: number): string => {
    const row = sql`(${sql.join(columns.map(() => null))})`;
    const insert = sql`insert into ${target} values ${sql.join(Array.from({ length: count }, () => row))}`;
    const text = statements.get(count) ?? insert.compile(trx.withoutPlugins()).sql;
    statements.set(count, text);
    return text;
  };
  return async ({ rows }) => {
    if (rows.some(({ length }) => length !== columns.length)) throw damaged(name);
    for (const batch of inInsertBatches(rows)) {
      const cells = batch.flatMap((row) => row.map((cell, index) => fromCell(cell, types[index])));
      await trx.executeQuery(CompiledQuery.raw(statementFor(batch.length), cells));
    }
  };
}

function damaged(table: string): Fault {
  return new Fault(
    'FILE_UNREADABLE',
    `The backup is damaged: "${table.slice(0, 100)}" does not match any table of its release.`,
  );
}
