/** Longer than a replica drains for. */
const shunMillis = 30_000;

/** Takes a service's addresses in turn, and keeps away from a replica that has said that it is stopping. */
export class Replicas {
  readonly #find: () => readonly string[];
  readonly #leavingSince = new Map<string, number>();
  #origins: readonly string[] | undefined;
  #turn = 0;

  constructor(find: () => readonly string[]) {
    this.#find = find;
  }

  /** Where to try next, which is added to `tried`. One is tried again only when all have been. */
  next(tried: string[]): string {
    const all = (this.#origins ??= this.#find());
    const untried = all.filter((origin) => !tried.includes(origin));
    const candidates = untried.length > 0 ? untried : all;
    const longAgo = Date.now() - shunMillis;
    const since = (origin: string): number => Math.max(this.#leavingSince.get(origin) ?? 0, longAgo);
    // One that said so longest ago has most likely been replaced.
    const earliest = Math.min(...candidates.map(since));
    const best = candidates.filter((origin) => since(origin) === earliest);
    const origin = best[this.#turn++ % best.length] ?? '';
    tried.push(origin);
    return origin;
  }

  /** A mutation that reached it just as it closed its port could not be sent again. */
  noteLeaving(origin: string): void {
    this.#leavingSince.set(origin, Date.now());
  }

  /** The service may have come back on another port. */
  findAnew(): void {
    this.#origins = undefined;
  }
}
