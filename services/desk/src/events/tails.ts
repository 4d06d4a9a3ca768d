import { changesAfter, type Change } from '@answergraph/database';
import { repeat, type Host } from '@answergraph/service';
import type { Reader } from '../tables.ts';

interface Tail {
  revision: number;
  readonly listeners: Set<(change: Change) => void>;
}

export const changesPerRead = 500;
/** How long a change made on another replica may go unseen. */
const pollMillis = 200;

/** Reads the end of each watched store's change log once for all of its subscribers on this replica. */
export class Tails {
  readonly #tails = new Map<string, Tail>();
  readonly wake: () => void;

  constructor(host: Host, db: Reader) {
    this.wake = repeat(host, 'read the change log for subscribers', pollMillis, async () => {
      for (const [storeId, tail] of this.#tails) {
        const changes = await changesAfter(db, storeId, tail.revision, changesPerRead);
        for (const change of changes) for (const listener of tail.listeners) listener(change);
        tail.revision = changes.at(-1)?.revision ?? tail.revision;
        if (changes.length === changesPerRead) this.wake();
      }
    });
  }

  /**
   * Yields at once, and then whenever a change that `matters` has come since the last time; the subscriber reads what
   * it needs itself, so a slow one holds no backlog. `revision` is one that the store has reached.
   */
  async *watch(
    storeId: string,
    revision: number,
    matters: (change: Change) => boolean,
    signal: AbortSignal,
  ): AsyncGenerator<void> {
    const tail = this.#tails.get(storeId) ?? { revision, listeners: new Set() };
    let rung = Promise.withResolvers<void>();
    const listener = (change: Change): void => {
      if (matters(change)) rung.resolve();
    };
    const leave = (): void => {
      tail.listeners.delete(listener);
      if (tail.listeners.size === 0 && this.#tails.get(storeId) === tail) this.#tails.delete(storeId);
      rung.resolve();
    };
    this.#tails.set(storeId, tail);
    tail.listeners.add(listener);
    signal.addEventListener('abort', leave);
    try {
      while (!signal.aborted) {
        yield;
        await rung.promise;
        rung = Promise.withResolvers();
      }
    } finally {
      signal.removeEventListener('abort', leave);
      leave();
    }
  }
}
