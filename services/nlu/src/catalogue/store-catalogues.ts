import { StoreCopies, type Database } from '@answergraph/database';
import { builtInCatalogue, type Catalogue } from '@answergraph/domains';
import type { Kysely } from 'kysely';
import type { Tables } from '../tables.ts';
import { catalogueRevision, readAdditions, type Additions } from './additions.ts';

interface Copy {
  readonly additions: Additions;
  catalogue?: Catalogue;
}

async function load(snapshot: Kysely<Tables>, storeId: string): Promise<Copy> {
  return { additions: await readAdditions(snapshot, storeId) };
}

/** Each store's catalogue, in memory. A write on any replica is seen by the next read. */
export class StoreCatalogues {
  readonly #copies: StoreCopies<Tables, Copy>;

  constructor(database: Database<Tables>) {
    this.#copies = new StoreCopies(database, {
      load,
      catchUp: async (snapshot, storeId, copy) =>
        (await catalogueRevision(snapshot, storeId)) === copy.additions.revision ? copy : load(snapshot, storeId),
    });
  }

  /** The same object until the store's catalogue changes. */
  async of(storeId: string): Promise<Catalogue> {
    const copy = await this.#copies.current(storeId);
    return (copy.catalogue ??= builtInCatalogue().extend(copy.additions));
  }

  async additionsOf(storeId: string): Promise<Additions> {
    return (await this.#copies.current(storeId)).additions;
  }
}
