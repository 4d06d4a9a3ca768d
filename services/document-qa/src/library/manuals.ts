import { readSettings, type Host } from '@answergraph/service';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { findDocument, type Document, type NewVersion } from '../documents/documents.ts';
import type { Edition } from '../graph/editions.ts';
import type { ManualDatabase } from '../tables.ts';
import { loadManual, sizeOf, type Manual } from './manual.ts';

const settings = { ANSWERGRAPH_MANUALS_MEMORY_MB: z.coerce.number().int().min(1).default(2_048) };

function hasModelsOf(manual: Manual, { vectorModels }: NewVersion): boolean {
  return (
    manual.vectors.FAMILY_ENGLISH?.model === vectorModels.FAMILY_ENGLISH &&
    manual.vectors.FAMILY_MULTILINGUAL?.model === vectorModels.FAMILY_MULTILINGUAL
  );
}

/** The manuals in memory, of all stores. Each is read on first need; past a limit, the longest unused one goes. */
export class Manuals {
  readonly #database: ManualDatabase;
  readonly #held: LRUCache<number, Manual>;
  readonly #loading = new WeakMap<Document, Promise<Manual | undefined>>();

  constructor(host: Host, database: ManualDatabase) {
    this.#database = database;
    const maxSize = readSettings(host.env, settings).ANSWERGRAPH_MANUALS_MEMORY_MB * 2 ** 20;
    this.#held = new LRUCache({ maxSize, sizeCalculation: sizeOf });
  }

  /** Whether a manual that nobody has asked for yet is likely to push no other out. */
  get hasRoom(): boolean {
    return this.#held.calculatedSize < 0.8 * this.#held.maxSize;
  }

  held(document: Document): Manual | undefined {
    const manual = this.#held.get(document.editionId);
    return manual && hasModelsOf(manual, document) ? manual : undefined;
  }

  /** Undefined if the document was replaced or deleted meanwhile, since what was read of it may be incomplete. */
  load(document: Document): Promise<Manual | undefined> {
    const loading = this.#loading.get(document) ?? this.#read(document).finally(() => this.#loading.delete(document));
    this.#loading.set(document, loading);
    return loading;
  }

  /** Reads a version before it is published, so that no question waits for that. */
  async prepare(version: NewVersion): Promise<void> {
    this.#held.set(version.editionId, await loadManual(this.#database, version));
  }

  forget({ editionId }: Edition): void {
    this.#held.delete(editionId);
  }

  async #read(document: Document): Promise<Manual | undefined> {
    const manual = await loadManual(this.#database, document);
    const present = await findDocument(this.#database.query, document.storeId, document.key);
    if (present?.editionId !== document.editionId) return undefined;
    if (JSON.stringify(present.vectorModels) !== JSON.stringify(document.vectorModels)) return undefined;
    this.#held.set(document.editionId, manual);
    return manual;
  }
}
