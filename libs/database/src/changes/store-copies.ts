import type { Transaction } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from '../database.ts';
import { changesAfter, revisionOf, type Change } from './change-log.ts';

/** Both run in a snapshot that matches the revision the copy will have. */
export interface CopyMaker<Tables, Copy> {
  load(snapshot: Transaction<Tables>, storeId: string): Promise<Copy>;
  /**
   * Readers may be using `copy`: read all that is needed first, then change it without awaiting, or return a new one.
   * When left out, any change loads the copy anew.
   */
  catchUp?(snapshot: Transaction<Tables>, storeId: string, copy: Copy, changes: readonly Change[]): Promise<Copy>;
}

interface Held<Copy> {
  readonly revision: number;
  readonly copy: Copy;
}

/** Further behind than this, loading anew is the shorter way. */
const maxChangesToFollow = 10_000;

/** Frees the memory of stores that were deleted or are not used. */
const idleMillis = 24 * 3_600_000;

/** An in-memory copy of each store's data that follows the change log, so a write on any replica is seen by the next read. */
export class StoreCopies<Tables, Copy> {
  readonly #database: Database<Tables>;
  readonly #maker: CopyMaker<Tables, Copy>;
  readonly #held = new LRUCache<string, Held<Copy>>({ ttl: idleMillis, ttlAutopurge: true, updateAgeOnGet: true });
  readonly #refreshing = new Map<string, Promise<void>>();

  constructor(database: Database<Tables>, maker: CopyMaker<Tables, Copy>) {
    this.#database = database;
    this.#maker = maker;
  }

  async current(storeId: string): Promise<Copy> {
    const wanted = await revisionOf(this.#database.query, storeId);
    for (let refreshes = 0; ; refreshes++) {
      const held = this.#held.get(storeId);
      // The first refresh may have begun before this read did; the second cannot have.
      if (held && (held.revision >= wanted || refreshes === 2)) return held.copy;
      const refresh =
        this.#refreshing.get(storeId) ?? this.#refresh(storeId).finally(() => this.#refreshing.delete(storeId));
      this.#refreshing.set(storeId, refresh);
      await refresh;
    }
  }

  #refresh(storeId: string): Promise<void> {
    return this.#database.snapshot(async (snapshot) => {
      const revision = await revisionOf(snapshot, storeId);
      const held = this.#held.get(storeId);
      const copy =
        held && this.#maker.catchUp && revision - held.revision <= maxChangesToFollow
          ? await this.#maker.catchUp(
              snapshot,
              storeId,
              held.copy,
              await changesAfter(snapshot, storeId, held.revision, maxChangesToFollow),
            )
          : await this.#maker.load(snapshot, storeId);
      this.#held.set(storeId, { revision, copy });
    });
  }
}
