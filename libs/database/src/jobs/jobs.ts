import { randomUUID } from 'node:crypto';
import type { Fault } from '@answergraph/service';
import type { Kysely, Selectable, Transaction } from 'kysely';
import { recordChanges } from '../changes/change-log.ts';
import { shared } from '../shared-tables.ts';
import type { JobState, JobTables } from './tables.ts';

export interface NewJob<Payload> {
  readonly storeId: string;
  readonly kind: string;
  /** What the job works on. A store's jobs on one subject run one at a time, in the order given. */
  readonly subject: string;
  readonly payload: Payload;
}

export interface Job<Payload = unknown, Result = unknown> extends NewJob<Payload> {
  readonly id: string;
  readonly state: JobState;
  readonly progress: number;
  readonly result: Result | null;
  /** Why the job failed or, while it is queued, what it waits for. */
  readonly error: string | null;
  readonly errorCode: string | null;
  readonly createdAt: number;
  /** Grows with each job that is queued. */
  readonly position: number;
}

export const unfinished: readonly JobState[] = ['QUEUED', 'RUNNING'];

export async function countUnfinished<Tables>(db: Kysely<Tables>, storeId?: string): Promise<number> {
  const { count } = await shared(db)
    .selectFrom('jobs')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('state', 'in', unfinished)
    .$if(storeId !== undefined, (jobs) => jobs.where('storeId', '=', storeId ?? ''))
    .executeTakeFirstOrThrow();
  return count;
}

export function toJob<Payload, Result>(row: Selectable<JobTables['jobs']>): Job<Payload, Result> {
  const { id, storeId, kind, subject, state, progress, error, errorCode, createdAt, position } = row;
  const payload = JSON.parse(row.payload) as Payload;
  const result = JSON.parse(row.result ?? 'null') as Result | null;
  return { id, storeId, kind, subject, state, progress, error, errorCode, createdAt, position, payload, result };
}

/** Call `JobRunner.wake` after the commit to start it without waiting for the next poll. */
export async function enqueueJob<Tables, Payload>(
  trx: Transaction<Tables>,
  job: NewJob<Payload>,
): Promise<Job<Payload, never>> {
  const now = Date.now();
  const row = await shared(trx)
    .insertInto('jobs')
    .values({
      ...job,
      id: randomUUID(),
      payload: JSON.stringify(job.payload),
      state: 'QUEUED',
      progress: 0,
      mishaps: 0,
      dueAt: 0,
      createdAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return toJob(row);
}

export async function findJob<Tables, Payload = unknown, Result = unknown>(
  db: Kysely<Tables>,
  { storeId, kind, id }: Pick<Job, 'storeId' | 'kind' | 'id'>,
): Promise<Job<Payload, Result> | undefined> {
  const row = await shared(db)
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', id)
    .where('storeId', '=', storeId)
    .where('kind', '=', kind)
    .executeTakeFirst();
  return row && toJob(row);
}

export interface JobFilter extends Pick<Job, 'storeId' | 'kind'> {
  readonly subject?: string | undefined;
  readonly states?: readonly JobState[] | undefined;
}

/** Newest first. */
export async function listJobs<Tables, Payload = unknown, Result = unknown>(
  db: Kysely<Tables>,
  { storeId, kind, subject, states }: JobFilter,
  limit: number,
  beforePosition?: number,
): Promise<Job<Payload, Result>[]> {
  let jobs = shared(db).selectFrom('jobs').selectAll().where('storeId', '=', storeId).where('kind', '=', kind);
  if (states?.length === 0) return [];
  if (states) jobs = jobs.where('state', 'in', states);
  if (subject !== undefined) jobs = jobs.where('subject', '=', subject);
  if (beforePosition !== undefined) jobs = jobs.where('position', '<', beforePosition);
  return (await jobs.orderBy('position', 'desc').limit(limit).execute()).map((row) => toJob(row));
}

/** Fails a subject's unfinished jobs, and gives them. One that is running loses its lease, and so can write no more. */
export async function cancelJobs<Tables>(
  trx: Transaction<Tables>,
  storeId: string,
  subject: string,
  reason: Fault,
): Promise<Job[]> {
  const rows = await shared(trx)
    .updateTable('jobs')
    .set({ state: 'FAILED', lease: null, error: reason.message, errorCode: reason.code })
    .where('storeId', '=', storeId)
    .where('subject', '=', subject)
    .where('state', 'in', unfinished)
    .returningAll()
    .execute();
  const jobs = rows.map(toJob);
  for (const job of jobs) await closeJob(trx, job);
  return jobs;
}

export async function closeJob<Tables>(trx: Transaction<Tables>, job: Job): Promise<void> {
  await shared(trx).deleteFrom('uploads').where('jobId', '=', job.id).execute();
  await recordChanges(trx, job.storeId, [{ kind: 'job.finished', subject: job.id }]);
}
