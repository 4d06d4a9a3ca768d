import type { Passage } from '../graph/passages.ts';
import type { Source } from '../library/library.ts';

export interface Place {
  readonly source: Source;
  readonly passage: Passage;
}

export interface Scored extends Place {
  readonly score: number;
}

export function fingerprintOf({ source, passage }: Place): number {
  return source.manual.fingerprints[passage.position] ?? 0;
}

/** Keeps the best of the passages it is offered. Copies of one text take one place, so that they crowd out nothing. */
export class BestPassages {
  /** A passage that scores no more than this need not be offered. */
  floor = -Infinity;
  readonly #limit: number;
  #kept = new Map<number, Scored>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(source: Source, position: number, score: number): void {
    if (score <= this.floor) return;
    const fingerprint = source.manual.fingerprints[position] ?? 0;
    const passage = source.manual.passages[position];
    if (!passage || score <= (this.#kept.get(fingerprint)?.score ?? -Infinity)) return;
    this.#kept.set(fingerprint, { source, passage, score });
    if (this.#kept.size < 2 * this.#limit) return;
    const best = this.best();
    this.floor = best.at(-1)?.score ?? this.floor;
    this.#kept = new Map(best.map((scored) => [fingerprintOf(scored), scored]));
  }

  /** Best first; of equal ones, the first offered. */
  best(): Scored[] {
    return [...this.#kept.values()].sort((one, other) => other.score - one.score).slice(0, this.#limit);
  }
}
