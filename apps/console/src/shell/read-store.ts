import { AnswergraphError, present, type Client } from '@answergraph/client';
import { ReadStoreDocument, type StoreFragment } from '../generated/operations.ts';

export async function readStore(client: Client): Promise<StoreFragment> {
  try {
    return present((await client.request(ReadStoreDocument)).store);
  } catch (error) {
    if (!(error instanceof AnswergraphError && error.code === 'FORBIDDEN')) throw error;
    throw new AnswergraphError('UNAUTHENTICATED', `The console needs a store's partner or admin key. ${error.message}`);
  }
}
