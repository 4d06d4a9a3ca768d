import { lockStore } from '@answergraph/database';
import { checkCount, perRequest, readPage, withUserErrors } from '@answergraph/service';
import DataLoader from 'dataloader';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import type { Reader } from '../tables.ts';
import { checkProduct } from './product-input.ts';
import { bySku, productsAfter, productsBySku } from './read-products.ts';
import { universalFacts } from './universal.ts';
import { writeProducts } from './write-products.ts';

const maxProducts = 1_000;

export function productResolvers({ database }: Graph): Resolvers {
  const loaderOf = <Value>(
    read: (db: Reader, storeId: string, skus: readonly string[]) => Promise<Map<string, Value>>,
  ) =>
    perRequest(
      ({ storeId }) =>
        // Without a cache, since a request's second mutation must not show what its first one read.
        new DataLoader<string, Value | undefined>(
          async (skus) => {
            const found = await read(database.query, storeId, skus);
            return skus.map((sku) => found.get(sku));
          },
          { cache: false },
        ),
    );
  const rows = loaderOf(productsBySku);
  const universal = loaderOf(universalFacts);

  return {
    Query: {
      products: (_, page, { caller }) =>
        readPage(page, bySku, (limit, after = '') => productsAfter(database.query, caller.storeId, after, limit)),
    },
    Mutation: {
      upsertProducts: (_, { products }, { caller }) =>
        withUserErrors({ products: [] }, async () => {
          const checked = checkCount(products, maxProducts, ['products']).map((product, index) =>
            checkProduct(product, ['products', String(index)]),
          );
          await database.write(async (trx) => {
            await lockStore(trx, caller.storeId);
            await writeProducts(trx, caller.storeId, checked);
          });
          return { products: checked.map(({ sku }) => ({ sku })) };
        }),
    },
    Product: {
      title: async ({ sku }, _, context) => (await rows(context).load(sku))?.title ?? null,
      gtin: async ({ sku }, _, context) => (await rows(context).load(sku))?.gtin ?? null,
      category: async ({ sku }, _, context) => (await rows(context).load(sku))?.category ?? null,
      active: async ({ sku }, _, context) => (await rows(context).load(sku))?.active !== 0,
      universal: async ({ sku }, _, context) => (await universal(context).load(sku)) !== undefined,
    },
  };
}
