import { checkCount, readPage, withUserErrors } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import { maxRemovedPerCall, type Example, type StoreExamples } from './store-examples.ts';

const byId = { position: z.int(), positionOf: ({ id }: Example) => id };

export function exampleResolvers(store: StoreExamples): Resolvers {
  return {
    Query: {
      examples: (_, page, { caller }) =>
        readPage(page, byId, (limit, after) => store.list(caller.storeId, limit, after)),
    },
    Mutation: {
      addExamples: (_, { examples }, { caller }) =>
        withUserErrors({ examples: [] }, async () => ({ examples: await store.add(caller.storeId, examples) })),
      removeExamples: (_, input, { caller }) =>
        withUserErrors({ removedIds: [] }, async () => {
          const ids = checkCount(input.ids, maxRemovedPerCall, ['ids']).filter((id) => /^\d{1,15}$/.test(id));
          return { removedIds: (await store.remove(caller.storeId, { ids: ids.map(Number) })).map(String) };
        }),
    },
    Example: { id: ({ id }) => String(id), correction: ({ reference }) => reference !== null },
  };
}
