import { spawnSync } from 'node:child_process';
import { statfsSync, statSync } from 'node:fs';
import { createTestRuntime } from '@answergraph/service/testing';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { afterEach, expect, it, vi } from 'vitest';
import { sqliteFileOf } from '../connection.ts';
import { Database } from '../index.ts';

const rewrites = vi.hoisted(() => ({ started: 0, ended: 0, mayEnd: Promise.resolve() }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

// The real worker, which a test can keep from finishing.
vi.mock('node:worker_threads', async (original) => {
  const threads = await original();
  class Worker extends threads.Worker {
    constructor(...parameters) {
      super(...parameters);
      rewrites.started++;
    }

    emit(event, ...values) {
      if (event !== 'exit') return super.emit(event, ...values);
      rewrites.ended++;
      for (const listener of this.listeners(event)) void rewrites.mayEnd.then(() => listener(...values));
      return true;
    }
  }
  return { ...threads, Worker };
});

afterEach(() => {
  Object.assign(rewrites, { started: 0, ended: 0, mayEnd: Promise.resolve() });
  vi.restoreAllMocks();
  vi.mocked(statfsSync).mockReset();
});

async function openNotes(runtime, megabytes) {
  const host = runtime.hostOf('desk');
  const database = await Database.open(host, {
    notes: (db) => sql`create table notes (id integer primary key, text blob)`.execute(db),
  });
  await sql`insert into notes values (1, zeroblob(${megabytes * 1e6}))`.execute(database.query);
  return {
    host,
    database,
    path: sqliteFileOf(host),
    erase: () => database.write((trx) => database.noteErasure(trx)),
    isMarked: async () => (await sql`pragma user_version`.execute(database.query)).rows[0].userVersion !== 0,
  };
}

it('answers reads during a rewrite, and lets writers wait outside SQLite until it ends', async () => {
  await using runtime = createTestRuntime();
  const { database, path, erase } = await openNotes(runtime, 1);
  const { promise, resolve: finish } = Promise.withResolvers();
  rewrites.mayEnd = promise;
  await erase();
  await expect.poll(() => rewrites.ended).toBe(1);
  // The lock that VACUUM holds: a writer that reached SQLite would block this thread, and then fail.
  const vacuum = new Sqlite(path).exec('begin exclusive');

  const ids = (db) => db.selectFrom('notes').select('id').execute();
  const writes = Promise.all([
    database.write((trx) => trx.insertInto('notes').values({ id: 2 }).execute()),
    database.query.insertInto('notes').values({ id: 3 }).execute(),
    database.query.insertInto('notes').values({ id: 4 }).returning('id').execute(),
  ]);
  let read;
  void Promise.all([ids(database.query), database.snapshot(ids), database.notReady()]).then((all) => (read = all));
  try {
    await expect.poll(() => read).toEqual([[{ id: 1 }], [{ id: 1 }], undefined]);
  } finally {
    vacuum.close();
    finish();
  }
  await writes;
  expect(await ids(database.query)).toHaveLength(4);
});

it('does not count an attempt that a backup prevented as a rewrite', async () => {
  await using runtime = createTestRuntime();
  const { path, erase, isMarked } = await openNotes(runtime, 5);
  // With the clock stopped, no pause ever ends.
  vi.spyOn(performance, 'now').mockReturnValue(1);
  const backup = new Sqlite(path).exec('begin; select count(*) from notes');
  await erase();
  await expect.poll(() => rewrites.ended).toBeGreaterThan(0);
  expect(await isMarked()).toBe(true);
  backup.close();
  await expect.poll(isMarked).toBe(false);
});

it('warns of a disk that is too full for a rewrite, and starts once there is room', async () => {
  await using runtime = createTestRuntime();
  const { host, database, erase, isMarked } = await openNotes(runtime, 1);
  await sql`pragma wal_checkpoint(truncate)`.execute(database.query);
  const warn = vi.spyOn(host.log, 'warn');
  vi.mocked(statfsSync).mockReturnValue({ bavail: 10, bsize: 4_096 });
  await erase();
  await expect
    .poll(() => warn.mock.calls)
    .toMatchObject([[{ cause: expect.stringContaining('3 MB') }, expect.anything()]]);
  expect(rewrites.started).toBe(0);
  vi.mocked(statfsSync).mockReset();
  await expect.poll(isMarked).toBe(false);
});

it('empties the log after a rewrite that ran out of room', async () => {
  await using runtime = createTestRuntime();
  const { database, path } = await openNotes(runtime, 4);
  await sql`pragma wal_checkpoint(truncate)`.execute(database.query);
  const script = 'new worker_threads.Worker(process.argv[1], { workerData: process.argv[2] })';
  const command = [process.execPath, '-e', script, `${import.meta.dirname}/sqlite-rewrite.ts`, path];
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 2000; exec "$@"', 'sh', ...command], { encoding: 'utf8' });
  expect(stderr).toContain('SqliteError');
  expect(statSync(`${path}-wal`).size).toBe(0);
});
