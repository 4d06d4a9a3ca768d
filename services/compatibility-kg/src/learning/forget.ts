import { inBatches, lockStore } from '@answergraph/database';
import { checkCount, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import type { Withdrawal } from '../graph/withdrawal.ts';
import { recordFactChanges } from '../graph/write-facts.ts';
import type { Writer } from '../tables.ts';
import { deleteConversations } from './conversations.ts';
import { maxPairs } from './learn.ts';
import { keyOfPairId, pairIdOfKey } from './pair.ts';
import { deletePairs, type StoredPair } from './stored-pairs.ts';

/** Gives the ids under which a pair was stored. */
export async function forget({ database }: Graph, { storeId }: Caller, ids: readonly string[]): Promise<string[]> {
  const keys = checkCount(ids, maxPairs, ['ids']).map(keyOfPairId);
  const forgotten = await database.write(async (trx) => {
    await lockStore(trx, storeId);
    const found = await forgetPairs(trx, storeId, keys);
    if (found.length > 0) await database.noteErasure(trx);
    return found;
  });
  return forgotten.flatMap((key) => pairIdOfKey(key) ?? []);
}

/** Deletes pairs' words and facts, and gives the keys that were stored. The store must be locked. */
export async function forgetPairs(trx: Writer, storeId: string, keys: readonly string[]): Promise<string[]> {
  const pairs = await deletePairs(trx, storeId, keys);
  await recordFactChanges(trx, storeId, await deleteConversations(trx, storeId, pairs));
  for (const batch of inBatches(pairs, 1_000)) await eraseFromHistory(trx, storeId, batch);
  const found = new Set(pairs.map(({ key }) => key));
  return keys.filter((key) => found.has(key));
}

/** A withdrawn claim quotes the pair's condition, and any of the shopper's words that narrowed the item. */
async function eraseFromHistory(trx: Writer, storeId: string, pairs: readonly StoredPair[]): Promise<void> {
  const keys = new Set(pairs.map(({ key }) => key));
  const rulings = await trx
    .selectFrom('rulings')
    .select(['position', 'pairKey', 'withdrawn', 'entered'])
    .where('storeId', '=', storeId)
    .where('sku', 'in', [...new Set(pairs.map(({ sku }) => sku))])
    .execute();
  for (const { position, pairKey, withdrawn, entered } of rulings) {
    const all = JSON.parse(withdrawn) as Withdrawal[];
    const kept = all.filter(({ source, key }) => source !== 'CONVERSATION' || !keys.has(key));
    if ((pairKey !== null && keys.has(pairKey)) || (kept.length === 0 && entered === null)) {
      await trx.deleteFrom('rulings').where('position', '=', position).execute();
    } else if (kept.length < all.length) {
      await trx
        .updateTable('rulings')
        .set({ withdrawn: JSON.stringify(kept) })
        .where('position', '=', position)
        .execute();
    }
  }
}
