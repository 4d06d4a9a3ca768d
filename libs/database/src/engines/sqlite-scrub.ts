import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { statfsSync, statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { Fault, repeat, type Host } from '@answergraph/service';
import { sql, type Kysely, type Transaction } from 'kysely';
import type { Turns } from './sqlite-turns.ts';

/** The service's writers wait during a rewrite, so the next one is put off by a second for each megabyte. */
const pauseMillisPerByte = 0.001;

/** The mark is in the file's header and commits with the erasure, so it outlasts a crash. */
export async function markForScrubbing<Tables>(trx: Transaction<Tables>): Promise<void> {
  await sql`pragma user_version = ${sql.lit(randomInt(1, 2 ** 31))}`.execute(trx);
}

/**
 * Rewrites the file whenever it is marked. `secure_delete` zeroes a deleted row, but not its earlier copies: those in
 * the write-ahead log, and those left in a page's unused space when rows were moved to another page.
 */
export function startScrubbing(host: Host, db: Kysely<unknown>, turns: Turns, path: string): void {
  let notBefore = 0;
  repeat(host, 'clear erased rows from the database file', 1_000, async () => {
    if (performance.now() < notBefore) return;
    const bytes = await bytesToRewrite(db);
    if (bytes === undefined) return;
    requireRoom(path, bytes);
    await turns.withoutWriters(() => {
      const worker = new Worker(new URL('./sqlite-rewrite.ts', import.meta.url), { workerData: path });
      // It sends no message when a backup's reader keeps it from starting.
      worker.once('message', () => (notBefore = performance.now() + bytes * pauseMillisPerByte));
      return once(worker, 'exit');
    });
  });
}

/** Undefined unless the file is marked. */
async function bytesToRewrite(db: Kysely<unknown>): Promise<number | undefined> {
  const { rows } = await sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes
    from pragma_user_version, pragma_page_count, pragma_freelist_count, pragma_page_size
    where user_version <> 0`.execute(db);
  return rows[0]?.bytes;
}

/** VACUUM copies the data into a temporary file, often on the same disk, and then into the log, which is emptied first. */
function requireRoom(path: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(path);
  const needed = 2 * bytes;
  if (bavail * bsize + statSync(`${path}-wal`).size >= needed) return;
  throw new Fault('STORAGE_FULL', `Rewriting ${path} needs ${Math.ceil(needed / 1e6)} MB free on its disk.`);
}
