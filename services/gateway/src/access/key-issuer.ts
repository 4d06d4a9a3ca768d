import type { Database } from '@answergraph/database';
import { Fault, type Host, type KeyRole } from '@answergraph/service';
import { createKey } from './keys.ts';
import { ensureStore, listStores } from './stores.ts';
import { openAccessDatabase, type AccessTables } from './tables.ts';

/** Ends a lent key whose borrower was killed before it could give it back. */
const loanMillis = 24 * 3_600_000;

/** Writes straight to the database, for whoever holds that: a store's first key cannot come through the API. */
export class KeyIssuer {
  readonly #database: Database<AccessTables>;

  private constructor(database: Database<AccessTables>) {
    this.#database = database;
  }

  static async open(host: Host): Promise<KeyIssuer> {
    return new KeyIssuer(await openAccessDatabase(host));
  }

  /** Makes the store if it is new, and gives the key's secret. */
  issue(storeName: string, role: KeyRole, name?: string): Promise<string> {
    return this.#database.write(
      async (trx) => (await createKey(trx, (await ensureStore(trx, storeName)).id, role, name)).secret,
    );
  }

  /** An admin key for the length of one command. */
  async lend(storeName: string): Promise<AsyncDisposable & { readonly secret: string }> {
    const { key, secret } = await this.#database.write(async (trx) => {
      const lent = await createKey(trx, (await ensureStore(trx, storeName)).id, 'ADMIN', 'Lent to a running command');
      await trx
        .updateTable('keys')
        .set({ expiresAt: Date.now() + loanMillis })
        .where('id', '=', lent.key.id)
        .execute();
      return lent;
    });
    const giveBack = this.#database.query.deleteFrom('keys').where('id', '=', key.id);
    return {
      secret,
      [Symbol.asyncDispose]: async () => {
        await giveBack.execute();
      },
    };
  }

  /** The store of that name or, without a name, the only one. Undefined when there is no such store. */
  async find(name: string | undefined): Promise<string | undefined> {
    if (name !== undefined) {
      const store = this.#database.query.selectFrom('stores').select('name').where('name', '=', name);
      return (await store.executeTakeFirst())?.name;
    }
    const names = (await listStores(this.#database.query, { first: 10 })).nodes.map((store) => store.name);
    if (names.length < 2) return names[0];
    throw new Fault('INVALID_INPUT', `There are several stores. Choose one with --store: ${names.join(', ')}.`);
  }
}
