import type { Database } from '@answergraph/database';
import { withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Authenticator } from './authenticator.ts';
import { createKey, listKeys, revokeKey, rotateKey } from './keys.ts';
import type { AccessTables } from './tables.ts';

export function keyResolvers(database: Database<AccessTables>, authenticator: Authenticator): Resolvers {
  return {
    Mutation: {
      createKey: (_, { input }, { caller }) =>
        withUserErrors({}, () => createKey(database.query, caller.storeId, input.role, input.name)),
      rotateKey: (_, { id, graceSeconds }, { caller }) =>
        withUserErrors({}, () => authenticator.changing(rotateKey(database, caller.storeId, id, graceSeconds))),
      revokeKey: (_, { id }, { caller }) =>
        withUserErrors({}, async () => ({
          key: await authenticator.changing(revokeKey(database, caller.storeId, id)),
        })),
    },
    Store: { keys: (store, page) => listKeys(database.query, store.id, page) },
    Key: {
      createdAt: (key) => new Date(key.createdAt).toISOString(),
      expiresAt: (key) => (key.expiresAt === null ? null : new Date(key.expiresAt).toISOString()),
    },
  };
}
