import type { Catalogue } from '@answergraph/domains';
import { everyModel, modelKeyOf, type Fact } from '../graph/fact.ts';
import { factsAbout } from '../graph/read-facts.ts';
import { holdsOwnPrompt, holdsOwnVerdict } from '../replies/own-reply.ts';
import { sharedFactsAbout } from '../sharing/shared-facts.ts';
import type { Reader } from '../tables.ts';
import { judge } from '../verdict/judge.ts';
import type { Lesson } from './learn.ts';

interface Store {
  readonly storeId: string;
  readonly shareFacts: boolean;
  readonly catalogue: Catalogue;
}

/**
 * Whether an answer is our own reply come back, from which a fact would become its own evidence. An attendant may word
 * a plain yes or no as we do, so that counts as ours only where the store would give it without this pair.
 */
export async function echoesOwnReply(db: Reader, store: Store, { pair, claims }: Lesson): Promise<boolean> {
  const { storeId, catalogue } = store;
  if (holdsOwnPrompt(pair.answer, catalogue)) return true;
  if (claims.length === 0 || !holdsOwnVerdict(pair.answer, catalogue)) return false;
  const skus = [pair.product.sku];
  const modelKeys = [...new Set(claims.map(({ item }) => modelKeyOf(item)))];
  const isOfPair = ({ origin }: Fact): boolean => origin?.source === 'CONVERSATION' && origin.key === pair.key;
  const facts = [
    ...(await factsAbout(db, storeId, skus, [...modelKeys, everyModel])).filter((fact) => !isOfPair(fact)),
    ...(store.shareFacts ? await sharedFactsAbout(db, storeId, skus, modelKeys) : []),
  ];
  return claims.some(
    ({ item, type }) => item && judge(catalogue, item, facts).verdict === (type === 'NONE' ? 'DOES_NOT_FIT' : 'FITS'),
  );
}
