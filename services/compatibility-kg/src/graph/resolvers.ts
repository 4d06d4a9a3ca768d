import { perRequest, readPage, type RequestContext } from '@answergraph/service';
import DataLoader from 'dataloader';
import { z } from 'zod';
import { itemShownTo } from '../catalogue/variant.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { pairIdOfKey } from '../learning/pair.ts';
import { pairsByKey, type StoredPair } from '../learning/stored-pairs.ts';
import { idOf, type Fact } from './fact.ts';
import { factsAfter, findFact } from './read-facts.ts';

const inOrderWritten = { position: z.int(), positionOf: ({ position }: Fact) => position };

export function factResolvers({ database }: Graph): Resolvers {
  const pairs = perRequest(
    ({ storeId }) =>
      new DataLoader(
        async (keys: readonly string[]) => {
          const found = await pairsByKey(database.query, storeId, keys);
          return keys.map((key) => found.get(key));
        },
        { cache: false },
      ),
  );
  const pairOf = ({ origin }: Fact, context: RequestContext): Promise<StoredPair | undefined> | undefined =>
    origin?.source === 'CONVERSATION' ? pairs(context).load(origin.key) : undefined;
  return {
    Query: {
      fact: async (_, { id }, { caller }) => (await findFact(database.query, caller.storeId, id)) ?? null,
    },
    Product: {
      facts: ({ sku }, page, { caller }) =>
        readPage(page, inOrderWritten, (limit, after = 0) =>
          factsAfter(database.query, caller.storeId, sku, after, limit),
        ),
    },
    Fact: {
      id: idOf,
      product: ({ sku }) => ({ sku }),
      item: ({ item }, _, { caller }) => (item ? itemShownTo(caller, item) : null),
      source: ({ origin }) => origin?.source ?? 'SHARED',
      statedAt: ({ statedAt }) => new Date(statedAt).toISOString(),
      question: async (fact, _, context) => (await pairOf(fact, context))?.question ?? null,
      answer: async (fact, _, context) => (await pairOf(fact, context))?.answer ?? null,
      pairId: ({ origin }) => (origin?.source === 'CONVERSATION' && pairIdOfKey(origin.key)) || null,
      listKey: ({ origin }) => (origin?.source === 'LIST' ? origin.key : null),
    },
    Item: {
      attributes: ({ attributes }) => Object.entries(attributes).map(([name, value]) => ({ name, value })),
    },
  };
}
