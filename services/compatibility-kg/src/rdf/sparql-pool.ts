import { Fault, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { GraphCopy } from './graph-copy.ts';
import type { SparqlLimits } from './settings.ts';
import type { SparqlRequest, SparqlResult } from './triple-store.ts';

interface Held {
  readonly copy: GraphCopy;
  isBusy: boolean;
  usedAt: number;
}

interface Waiting {
  readonly storeId: string;
  start(held: Held): void;
}

const maxWaitingPerStore = 32;
const idleMillis = 15 * 60_000;

/** Keeps the graphs of the stores that asked last. A store's queries run one at a time, in the order they came. */
export class SparqlPool {
  readonly #graph: Graph;
  readonly #limits: SparqlLimits;
  readonly #held = new Map<string, Held>();
  #waiting: Waiting[] = [];
  readonly #sweeping = setInterval(() => this.#dropIdle(), 60_000).unref();

  constructor(graph: Graph, limits: SparqlLimits) {
    this.#graph = graph;
    this.#limits = limits;
  }

  /** A query that has begun is not stopped by `gone`, since that would cost the loaded graph. */
  async answer(caller: Caller, request: SparqlRequest, gone: AbortSignal): Promise<SparqlResult> {
    const catalogue = await this.#graph.catalogues.recent(caller);
    const held = await this.#turnOf(caller.storeId);
    try {
      if (gone.aborted) throw new Fault('CANCELLED', 'The client has gone.');
      return await held.copy.answer(request, catalogue);
    } finally {
      held.isBusy = false;
      held.usedAt = Date.now();
      this.#dispatch();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeping);
    this.#waiting = [];
    await Promise.all([...this.#held.values()].map(({ copy }) => copy.close()));
  }

  #turnOf(storeId: string): Promise<Held> {
    if (this.#waiting.filter((other) => other.storeId === storeId).length >= maxWaitingPerStore) {
      throw new Fault('OVERLOADED', `The store has its limit of ${maxWaitingPerStore} SPARQL queries waiting.`);
    }
    return new Promise((start) => {
      this.#waiting.push({ storeId, start });
      this.#dispatch();
    });
  }

  #dispatch(): void {
    this.#waiting = this.#waiting.filter((waiting) => {
      const held = this.#held.get(waiting.storeId) ?? this.#makeRoomFor(waiting.storeId);
      if (!held || held.isBusy) return true;
      held.isBusy = true;
      waiting.start(held);
      return false;
    });
  }

  #makeRoomFor(storeId: string): Held | undefined {
    if (this.#held.size >= this.#limits.workers) {
      const [oldest] = [...this.#held].filter(([, { isBusy }]) => !isBusy).sort(([, a], [, b]) => a.usedAt - b.usedAt);
      if (!oldest) return undefined;
      this.#drop(...oldest);
    }
    const held = { copy: new GraphCopy(this.#graph.database.query, storeId, this.#limits), isBusy: false, usedAt: 0 };
    this.#held.set(storeId, held);
    return held;
  }

  #dropIdle(): void {
    for (const [storeId, held] of this.#held) {
      if (!held.isBusy && Date.now() - held.usedAt > idleMillis) this.#drop(storeId, held);
    }
  }

  #drop(storeId: string, { copy }: Held): void {
    this.#held.delete(storeId);
    void copy.close();
  }
}
