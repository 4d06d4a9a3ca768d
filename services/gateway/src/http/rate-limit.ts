import { LRUCache } from 'lru-cache';

const burstSeconds = 10;

/** A token bucket for each name, which holds ten seconds' worth. Each replica counts by itself. */
export class RateLimit {
  readonly perSecond: number;
  readonly #buckets = new LRUCache<string, { tokens: number; at: number }>({ max: 100_000 });

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  take(name: string, now = performance.now()): boolean {
    const capacity = Math.max(1, this.perSecond * burstSeconds);
    const { tokens: before, at } = this.#buckets.get(name) ?? { tokens: capacity, at: now };
    const tokens = Math.min(capacity, before + ((now - at) / 1000) * this.perSecond);
    if (tokens < 1) return false;
    this.#buckets.set(name, { tokens: tokens - 1, at: now });
    return true;
  }
}
