import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const retryMillis = 100;

/**
 * Lets one process at a time work on `path`. The lock of a process that was killed lapses after ten seconds; if ours
 * does, because this process was paused, the signal given to `work` aborts.
 */
export async function withLock(
  path: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const { lock } = await import('proper-lockfile');
  await mkdir(dirname(path), { recursive: true });
  const lost = new AbortController();
  const onCompromised = (): void => lost.abort(new Error('another process took over the work'));
  for (;;) {
    const release = await lock(path, { realpath: false, onCompromised }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
    });
    if (release) {
      return work(AbortSignal.any([signal, lost.signal])).finally(() => (lost.signal.aborted ? undefined : release()));
    }
    await setTimeout(retryMillis, undefined, { signal });
  }
}
