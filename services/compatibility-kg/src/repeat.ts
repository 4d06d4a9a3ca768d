import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '@answergraph/service';

/** Does background work again and again until the service stops. A round that fails is logged, and the next one tries again. */
export function repeat(
  host: Host,
  name: string,
  pauseMillis: number,
  work: (stop: AbortSignal) => Promise<void>,
): void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const rounds = (async () => {
    while (await sleep(pauseMillis, true, { signal }).catch(() => false)) {
      await work(signal).catch((error: unknown) => host.log.warn({ cause: String(error) }, `cannot ${name} for now`));
    }
  })();
  host.onStop(() => {
    stopping.abort();
    return rounds;
  });
}
