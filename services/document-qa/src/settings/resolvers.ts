import { checkInput, withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import { enqueueReindexing } from '../ingestion/reindex-job.ts';
import type { ManualDatabase } from '../tables.ts';
import { changeSearchSettings, readSearchSettings, settingsInput } from './search-settings.ts';

export function settingsResolvers(database: ManualDatabase): Resolvers {
  return {
    Query: {
      searchSettings: (_, __, { caller }) => readSearchSettings(database.query, caller.storeId),
    },
    Mutation: {
      updateSearchSettings: (_, { input }, { caller: { storeId } }) =>
        withUserErrors({ searchSettings: null }, () => {
          const changes = checkInput(settingsInput, input, ['input']);
          return database.write(async (trx) => {
            const searchSettings = await changeSearchSettings(trx, storeId, changes);
            await enqueueReindexing(trx, storeId, 'all', {});
            return { searchSettings };
          });
        }),
    },
  };
}
