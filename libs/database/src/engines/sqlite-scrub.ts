import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { repeat, type Host } from '@answergraph/service';
import { sql, type Kysely, type Transaction } from 'kysely';

/** The service's queries wait during a rewrite, so the next one is put off by a second for each megabyte. */
const pauseMillisPerByte = 0.001;

/** The mark is in the file's header and commits with the erasure, so it outlasts a crash. */
export async function markForScrubbing<Tables>(trx: Transaction<Tables>): Promise<void> {
  await sql`pragma user_version = ${sql.lit(randomInt(1, 2 ** 31))}`.execute(trx);
}

/**
 * Rewrites the file whenever it is marked. `secure_delete` zeroes a deleted row, but not its earlier copies: those in
 * the write-ahead log, and those left in a page's unused space when rows were moved to another page.
 */
export function startScrubbing(host: Host, db: Kysely<unknown>, path: string): void {
  let notBefore = 0;
  repeat(host, 'clear erased rows from the database file', 1_000, async () => {
    if (performance.now() < notBefore) return;
    // With the one connection held, writers wait their turn here and not in SQLite, which would block the process.
    await db.connection().execute(async (held) => {
      const { rows } = await sql`select 1 from pragma_user_version where user_version <> 0`.execute(held);
      if (rows.length === 0) return;
      notBefore = performance.now() + statSync(path).size * pauseMillisPerByte;
      await once(new Worker(new URL('./sqlite-rewrite.ts', import.meta.url), { workerData: path }), 'exit');
    });
  });
}
