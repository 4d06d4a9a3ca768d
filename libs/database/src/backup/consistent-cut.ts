import { setTimeout } from 'node:timers/promises';
import { Fault } from '@answergraph/service';
import { sql, type ControlledTransaction } from 'kysely';
import type { Connection } from '../connection.ts';

export type Snapshot = ControlledTransaction<unknown>;

const maxTries = 2_000;

/** Opens a read transaction on each service's tables, all of the same moment, without holding up any writer. */
export async function consistentCut(
  connections: readonly Connection[],
  opened: AsyncDisposableStack,
): Promise<Snapshot[]> {
  if (connections[0]?.engine === 'postgres') {
    const snapshots = await beginAll(connections, opened);
    let id: string | undefined;
    for (const snapshot of snapshots) {
      if (id) await sql`set transaction snapshot ${sql.lit(id)}`.execute(snapshot);
      else id = (await sql<{ id: string }>`select pg_export_snapshot() as id`.execute(snapshot)).rows[0]?.id;
      await sql`set local idle_in_transaction_session_timeout to 0`.execute(snapshot);
    }
    return snapshots;
  }

  // If no file changed between a first look and the start of its snapshot, all are as they were between the two rounds.
  for (let tries = 0; tries < maxTries; tries++) {
    await using attempt = new AsyncDisposableStack();
    const before = await dataVersions(connections.map(({ db }) => db));
    const snapshots = await beginAll(connections, attempt);
    if (before === (await dataVersions(snapshots))) {
      opened.use(attempt.move());
      return snapshots;
    }
    await setTimeout(5);
  }
  throw new Fault(
    'OVERLOADED',
    'The databases are written without a pause, so no consistent cut was found. Try again.',
  );
}

async function beginAll(connections: readonly Connection[], opened: AsyncDisposableStack): Promise<Snapshot[]> {
  const snapshots: Snapshot[] = [];
  for (const { db } of connections) {
    const snapshot = await db
      .startTransaction()
      .setAccessMode('read only')
      .setIsolationLevel('repeatable read')
      .execute();
    snapshots.push(opened.adopt(snapshot, () => snapshot.rollback().execute()));
  }
  return snapshots;
}

/** Inside a transaction this also starts SQLite's snapshot. */
async function dataVersions(dbs: readonly Connection['db'][]): Promise<string> {
  const results = await Promise.all(
    dbs.map((db) => sql`select * from pragma_data_version, (select count(*) from sqlite_schema)`.execute(db)),
  );
  return JSON.stringify(results.map(({ rows }) => rows));
}
