import { readPage, withUserErrors } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import type { Origin } from '../graph/fact.ts';
import { countFacts, deleteList, selectLists, startListImport } from './lists.ts';

const byKey = { position: z.string(), positionOf: ({ key }: Origin) => key };

export function listResolvers(graph: Graph, wakeJobs: () => void): Resolvers {
  const db = graph.database.query;
  return {
    Query: {
      compatibilityLists: (_, page, { caller }) =>
        readPage(page, byKey, (limit, after = '') =>
          selectLists(db, caller.storeId).where('key', '>', after).limit(limit).execute(),
        ),
    },
    Mutation: {
      ingestCompatibilityList: (_, { input }, { caller }) =>
        withUserErrors({ fitmentImport: null }, async () => ({
          fitmentImport: await startListImport(graph, caller, input).finally(wakeJobs),
        })),
      deleteCompatibilityList: (_, { key }, { caller }) =>
        withUserErrors({ deletedKey: null }, async () => {
          await deleteList(graph, caller.storeId, key);
          return { deletedKey: key };
        }),
    },
    CompatibilityList: {
      importedAt: ({ statedAt }) => new Date(statedAt).toISOString(),
      factCount: (list) => countFacts(db, list),
    },
  };
}
