import { checkFirst } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { automaticShare } from './automatic-share.ts';
import { largestBacklogs, mostAsked } from './unanswered.ts';
import { mostAskedItems, productsAskedAbout } from './unknown-items.ts';

const most = 100;

export function insightResolvers({ database: { query: db } }: Desk): Resolvers {
  return {
    Query: { insights: (_, __, { caller }) => caller },
    Insights: {
      automaticShare: ({ storeId }, { interval, last }) => automaticShare(db, storeId, interval, last),
      unanswered: ({ storeId }, { sku, first }) => largestBacklogs(db, storeId, sku, checkFirst(first, most)),
      unknownItems: ({ storeId }, { sku, first }) => mostAskedItems(db, storeId, sku, checkFirst(first, most)),
    },
    UnansweredProduct: {
      product: ({ sku }) => ({ sku }),
      questions: async ({ sku }, { first }, { caller }) =>
        (await mostAsked(db, caller.storeId, sku, checkFirst(first, most))).map((question) => ({
          question,
          asked: question.groupSize,
        })),
    },
    UnknownItem: {
      products: (item, { first }, { caller }) => productsAskedAbout(db, caller.storeId, item, checkFirst(first, most)),
    },
  };
}
