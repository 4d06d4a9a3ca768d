import { withUserErrors } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { settingsOf, updateSettings } from './settings.ts';

export function settingsResolvers(desk: Desk): Resolvers {
  return {
    Query: { deskSettings: (_, __, { caller }) => settingsOf(desk.database.query, caller.storeId) },
    Mutation: {
      updateDeskSettings: (_, { input }, { caller }) =>
        withUserErrors({ settings: null }, async () => ({
          settings: await updateSettings(desk, caller.storeId, input),
        })),
    },
  };
}
