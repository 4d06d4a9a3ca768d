import { AnswergraphError } from './client.ts';

export interface JobStatus {
  readonly state: 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED';
  readonly error?: string | null;
  readonly errorCode?: string | null;
}

/** Polls, ever less often, until a job has succeeded. Throws its error when it has failed. */
export async function waitForJob<Job extends JobStatus>(read: () => Promise<Job | null>): Promise<Job> {
  for (let pauseMillis = 10; ; pauseMillis = Math.min(pauseMillis * 1.2, 500)) {
    const job = await read();
    if (!job) throw new AnswergraphError('NOT_FOUND', 'There is no such job.');
    if (job.state === 'SUCCEEDED') return job;
    if (job.state === 'FAILED')
      throw new AnswergraphError(job.errorCode ?? 'JOB_FAILED', job.error ?? 'The job failed.');
    await new Promise((resolve) => setTimeout(resolve, pauseMillis));
  }
}
