import { AnswergraphError } from './errors.ts';
import { pause } from './pause.ts';
import type { RequestOptions } from './transport.ts';

export interface JobStatus {
  readonly state: 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED';
  readonly error?: string | null;
  readonly errorCode?: string | null;
}

export interface WaitOptions<Job> extends RequestOptions {
  /** Hears the job each time it is read, also at its end. */
  readonly onProgress?: (job: Job) => void;
}

/** Polls, ever less often, until a job has succeeded. Throws its error when it has failed. */
export async function waitForJob<Job extends JobStatus>(
  read: () => Promise<Job | null>,
  { signal, onProgress }: WaitOptions<Job> = {},
): Promise<Job> {
  for (let pauseMillis = 10; ; pauseMillis = Math.min(pauseMillis * 1.1, 500)) {
    const nextAt = performance.now() + pauseMillis;
    const job = await read();
    if (!job) throw new AnswergraphError('NOT_FOUND', 'There is no such job.');
    onProgress?.(job);
    if (job.state === 'SUCCEEDED') return job;
    if (job.state === 'FAILED') throw new AnswergraphError(job.errorCode ?? 'INTERNAL', job.error ?? 'The job failed.');
    // A read that waited at the server counts as the pause.
    await pause(Math.max(0, nextAt - performance.now()), signal);
  }
}
