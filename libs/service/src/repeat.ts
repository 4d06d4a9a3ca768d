import { Fault } from './fault.ts';
import type { Host } from './service.ts';

/** Runs `step` until the service stops: after each pause, and at once when the returned function is called. */
export function repeat(
  host: Host,
  name: string,
  pauseMillis: number,
  step: (stopping: AbortSignal) => Promise<void>,
): () => void {
  const stopping = new AbortController();
  let woken = Promise.withResolvers<void>();
  const wake = (): void => woken.resolve();
  const timer = setInterval(wake, pauseMillis);
  const running = (async () => {
    let isFailing = false;
    for (await woken.promise; !stopping.signal.aborted; await woken.promise) {
      woken = Promise.withResolvers();
      try {
        await step(stopping.signal);
        isFailing = false;
      } catch (error) {
        // Said once for each outage. Only the stack: a database error's other properties hold the values of the row.
        const cause = error instanceof Fault ? error.message : (error as Error).stack;
        if (!isFailing && !stopping.signal.aborted) host.log.warn({ cause }, `cannot ${name} for now`);
        isFailing = true;
      }
    }
  })();
  host.onStop(async () => {
    clearInterval(timer);
    stopping.abort();
    wake();
    await running;
  });
  return wake;
}
