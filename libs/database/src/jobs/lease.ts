import { randomUUID } from 'node:crypto';
import type { Kysely, Updateable } from 'kysely';
import { shared } from '../shared-tables.ts';
import { toJob, unfinished, type Job } from './jobs.ts';
import type { JobTables } from './tables.ts';

export class LeaseLost extends Error {}

/** The right to work on one job. Whoever does not renew it in time may find that another replica has taken over. */
export class Lease {
  readonly job: Job;
  readonly mishaps: number;
  readonly #token: string;

  private constructor(job: Job, mishaps: number, token: string) {
    this.job = job;
    this.mishaps = mishaps;
    this.#token = token;
  }

  /** Takes the oldest job that is due and has no unfinished job on the same subject before it. */
  static async take<Tables>(
    db: Kysely<Tables>,
    kinds: readonly string[],
    leaseMillis: number,
  ): Promise<Lease | undefined> {
    for (;;) {
      const now = Date.now();
      const due = await shared(db)
        .selectFrom('jobs')
        .select(['id', 'state', 'dueAt', 'mishaps'])
        .where('state', 'in', unfinished)
        .where('kind', 'in', kinds)
        .where('dueAt', '<=', now)
        .where((row) =>
          row.not(
            row.exists(
              row
                .selectFrom('jobs as earlier')
                .select('earlier.id')
                .whereRef('earlier.storeId', '=', 'jobs.storeId')
                .whereRef('earlier.subject', '=', 'jobs.subject')
                .whereRef('earlier.position', '<', 'jobs.position')
                .where('earlier.state', 'in', unfinished),
            ),
          ),
        )
        .orderBy('position')
        .limit(1)
        .executeTakeFirst();
      if (!due) return undefined;

      const lease = randomUUID();
      const mishaps = due.mishaps + (due.state === 'RUNNING' ? 1 : 0);
      const taken = await shared(db)
        .updateTable('jobs')
        .set({ state: 'RUNNING', lease, mishaps, dueAt: now + leaseMillis, error: null, errorCode: null })
        .where('id', '=', due.id)
        .where('state', '=', due.state)
        .where('dueAt', '=', due.dueAt)
        .returningAll()
        .executeTakeFirst();
      if (taken) return new Lease(toJob(taken), mishaps, lease);
    }
  }

  /** Changes the job's row, which also locks it until the end of the transaction. Throws LeaseLost. */
  async update<Tables>(db: Kysely<Tables>, fields: Updateable<JobTables['jobs']>): Promise<void> {
    const { numUpdatedRows } = await shared(db)
      .updateTable('jobs')
      .set(fields)
      .where('id', '=', this.job.id)
      .where('lease', '=', this.#token)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new LeaseLost(`Job ${this.job.id} was cancelled or taken over.`);
  }
}
