import { withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { settingsOf, updateSettings } from './settings.ts';

export function settingsResolvers({ database }: Graph): Resolvers {
  return {
    Query: { fitmentSettings: (_, __, { caller }) => settingsOf(database.query, caller.storeId) },
    Mutation: {
      updateFitmentSettings: (_, { input }, { caller }) =>
        withUserErrors({ settings: null }, async () => ({
          settings: await updateSettings(database, caller.storeId, input),
        })),
    },
  };
}
