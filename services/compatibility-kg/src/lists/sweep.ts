import { setImmediate } from 'node:timers/promises';
import { enqueueJob, type JobRun } from '@answergraph/database';
import { sweepListVersions } from '../graph/list-versions.ts';
import { listSubject } from '../imports/import-job.ts';
import type { Tables, Writer } from '../tables.ts';

export const sweepJobKind = 'sweep-list';
const factsPerWrite = 2_000;

/** Queues the deletion of a list's versions that nobody sees. It shares the imports' subject, so it runs beside none. */
export async function enqueueSweep(trx: Writer, storeId: string, key: string): Promise<void> {
  await enqueueJob(trx, { storeId, kind: sweepJobKind, subject: listSubject(key), payload: key });
}

export async function sweepList({ job, write }: JobRun<Tables, unknown>, key: string): Promise<void> {
  while (await write((trx) => sweepListVersions(trx, job.storeId, key, factsPerWrite))) await setImmediate();
}

export async function runSweep(run: JobRun<Tables, string>): Promise<void> {
  await sweepList(run, run.job.payload);
  await run.finish(() => Promise.resolve());
}
