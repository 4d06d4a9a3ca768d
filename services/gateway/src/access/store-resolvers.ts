import type { Database } from '@answergraph/database';
import { Fault, withUserErrors, type KeyRole } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Authenticator } from './authenticator.ts';
import { createKey } from './keys.ts';
import { allowedOriginsOf, createStore, findStore, listStores, setAllowedOrigins } from './stores.ts';
import type { AccessTables, StoreRow } from './tables.ts';

export function storeResolvers(
  database: Database<AccessTables>,
  authenticator: Authenticator,
  deleteStore: (id: string) => Promise<StoreRow>,
): Resolvers {
  return {
    Query: {
      store: async (_, __, { caller }) => (await findStore(database.query, caller.storeId)) ?? null,
      stores: (_, page) => listStores(database.query, page),
    },
    Mutation: {
      updateStore: (_, { input: { allowedOrigins } }, { caller }) =>
        withUserErrors({}, async () => {
          if (allowedOrigins !== undefined)
            await authenticator.changing(setAllowedOrigins(database.query, caller.storeId, allowedOrigins));
          return { store: await findStore(database.query, caller.storeId) };
        }),
      createStore: (_, { name }) =>
        withUserErrors({}, () =>
          database.write(async (trx) => {
            const store = await createStore(trx, name);
            if (!store) throw new Fault('INVALID_INPUT', `A store named "${name}" exists.`, { field: ['name'] });
            return { store, secret: (await createKey(trx, store.id, 'ADMIN')).secret };
          }),
        ),
      deleteStore: (_, { id }) =>
        withUserErrors({}, async () => ({ store: await authenticator.changing(deleteStore(id)) })),
    },
    Store: { role: (_, __, { caller }) => caller.role as KeyRole, allowedOrigins: allowedOriginsOf },
    HostedStore: { createdAt: (store) => new Date(store.createdAt).toISOString() },
  };
}
