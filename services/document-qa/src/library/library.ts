import { StoreCopies } from '@answergraph/database';
import type { Document } from '../documents/documents.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import type { Manual } from './manual.ts';
import type { Manuals } from './manuals.ts';
import { shelfMaker, type Shelf } from './shelf.ts';

export interface Source {
  readonly document: Document;
  readonly manual: Manual;
}

/** The manuals that one question is asked of. Every statistic is taken over these alone, so others change nothing. */
export interface Scope {
  readonly shelf: Shelf;
  readonly sources: readonly Source[];
}

/** Gives a store's manuals as they are now: whatever was published on any replica before the call is in them. */
export class Library {
  readonly #shelves: StoreCopies<Tables, Shelf>;
  readonly #manuals: Manuals;

  constructor(database: ManualDatabase, manuals: Manuals) {
    this.#shelves = new StoreCopies(database, shelfMaker(manuals));
    this.#manuals = manuals;
  }

  async open(storeId: string, sku: string | undefined, keys: readonly string[] | undefined): Promise<Scope> {
    const shelf = await this.#shelves.current(storeId);
    const sources: Source[] = [];
    for (const document of shelf.select(sku, keys)) {
      const manual = this.#manuals.held(document) ?? (await this.#manuals.load(document));
      if (!manual) return this.open(storeId, sku, keys);
      sources.push({ document, manual });
    }
    return { shelf, sources };
  }

  async preload(storeId: string, signal: AbortSignal): Promise<void> {
    const isDone = (): boolean => signal.aborted || !this.#manuals.hasRoom;
    if (isDone()) return;
    for (const { document } of (await this.#shelves.current(storeId)).entries.values()) {
      if (isDone()) return;
      if (!this.#manuals.held(document)) await this.#manuals.load(document);
    }
  }
}
