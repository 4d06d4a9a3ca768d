import type { Database } from '@answergraph/database';
import { withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Authenticator } from './authenticator.ts';
import { createKey, listKeys, revokeKey, rotateKey } from './keys.ts';
import { findStore } from './stores.ts';
import type { AccessTables } from './tables.ts';

export function accessResolvers(database: Database<AccessTables>, authenticator: Authenticator): Resolvers {
  const endingAKey = <Value>(work: Promise<Value>): Promise<Value> => work.finally(() => authenticator.forgetAll());
  return {
    Query: { store: async (_, __, { caller }) => (await findStore(database.query, caller.storeId)) ?? null },
    Mutation: {
      createKey: (_, { input }, { caller }) =>
        withUserErrors({}, () => createKey(database.query, caller.storeId, input.role, input.name)),
      rotateKey: (_, { id, graceSeconds }, { caller }) =>
        withUserErrors({}, () => endingAKey(rotateKey(database, caller.storeId, id, graceSeconds))),
      revokeKey: (_, { id }, { caller }) =>
        withUserErrors({}, async () => ({ key: await endingAKey(revokeKey(database, caller.storeId, id)) })),
    },
    Store: {
      role: (_, __, { caller }) => caller.role,
      keys: (store, page) => listKeys(database.query, store.id, page),
    },
    Key: {
      createdAt: (key) => new Date(key.createdAt).toISOString(),
      expiresAt: (key) => (key.expiresAt === null ? null : new Date(key.expiresAt).toISOString()),
    },
  };
}
