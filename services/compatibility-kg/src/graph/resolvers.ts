import type { Item } from '@answergraph/domains';
import { hasRole, perRequest, readPage } from '@answergraph/service';
import DataLoader from 'dataloader';
import { z } from 'zod';
import { hasVariant, variant } from '../catalogue/variant.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { pairIdOfKey } from '../learning/pair.ts';
import { idOf, type Fact } from './fact.ts';
import { factsAfter, findFact, wordsOfOrigins } from './read-facts.ts';

const inOrderWritten = { position: z.int(), positionOf: ({ position }: Fact) => position };

export function factResolvers({ database }: Graph): Resolvers {
  const words = perRequest(
    ({ storeId }) =>
      new DataLoader((ids: readonly number[]) => wordsOfOrigins(database.query, storeId, ids), { maxBatchSize: 1_000 }),
  );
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
      item: ({ item }, _, { caller }) => (item && !hasRole(caller, 'PARTNER') ? withVariantHidden(item) : item) ?? null,
      source: ({ origin }) => origin?.source ?? 'SHARED',
      statedAt: ({ statedAt }) => new Date(statedAt).toISOString(),
      question: async ({ origin }, _, context) => (origin && (await words(context).load(origin.id))?.question) ?? null,
      answer: async ({ origin }, _, context) => (origin && (await words(context).load(origin.id))?.answer) ?? null,
      pairId: ({ origin }) => (origin?.source === 'CONVERSATION' && pairIdOfKey(origin.key)) || null,
      listKey: ({ origin }) => (origin?.source === 'LIST' ? origin.key : null),
    },
    Item: {
      attributes: ({ attributes }) => Object.entries(attributes).map(([name, value]) => ({ name, value })),
    },
  };
}

function withVariantHidden(item: Item): Item {
  return hasVariant(item) ? { ...item, attributes: { ...item.attributes, [variant]: '…' } } : item;
}
