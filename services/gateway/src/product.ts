import { checkName } from '@answergraph/service';
import type { Resolvers } from './generated/resolvers.ts';

export interface ProductReference {
  readonly sku: string;
}

export const productResolvers: Resolvers = {
  Query: { product: (_, { sku }) => ({ sku: checkName(sku, ['sku']) }) },
  Product: { id: ({ sku }, _, { caller }) => Buffer.from(`Product:${caller.storeId}:${sku}`).toString('base64url') },
};
