import { inBatches, inInsertBatches, recordChanges } from '@answergraph/database';
import type { Reader, Tables, Writer } from '../tables.ts';
import type { CheckedPair } from './pair.ts';

export type StoredPair = Tables['pairs'];

interface NewPair {
  readonly pair: CheckedPair;
  readonly isAboutFit: boolean;
  readonly isCorrected?: boolean;
}

const changeable = ['sku', 'question', 'answer', 'answeredAt', 'isAboutFit', 'isCorrected'] as const;

export async function pairsByKey(
  db: Reader,
  storeId: string,
  keys: readonly string[],
): Promise<Map<string, StoredPair>> {
  const found = new Map<string, StoredPair>();
  for (const batch of inBatches([...new Set(keys)], 1_000)) {
    const query = db.selectFrom('pairs').selectAll().where('storeId', '=', storeId).where('key', 'in', batch);
    for (const row of await query.execute()) found.set(row.key, row);
  }
  return found;
}

/** Adds or replaces pairs of distinct keys, and gives them as stored. */
export async function storePairs(trx: Writer, storeId: string, pairs: readonly NewPair[]): Promise<StoredPair[]> {
  const keys = pairs.map(({ pair }) => pair.key);
  const before = await pairsByKey(trx, storeId, keys);
  const rows = pairs.map((sent) => toRow(storeId, sent, before.get(sent.pair.key)));
  const changed = rows.filter((row) => changeable.some((column) => before.get(row.key)?.[column] !== row[column]));
  for (const batch of inInsertBatches(changed)) {
    await trx
      .insertInto('pairs')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['storeId', 'key'])
          .doUpdateSet((row) => Object.fromEntries(changeable.map((name) => [name, row.ref(`excluded.${name}`)]))),
      )
      .execute();
  }
  await recordPairChanges(trx, storeId, changed);
  return rows;
}

/** Gives the pairs that were there. */
export async function deletePairs(trx: Writer, storeId: string, keys: readonly string[]): Promise<StoredPair[]> {
  const found = [...(await pairsByKey(trx, storeId, keys)).values()];
  for (const batch of inBatches(keys, 1_000)) {
    await trx.deleteFrom('pairs').where('storeId', '=', storeId).where('key', 'in', batch).execute();
  }
  await recordPairChanges(trx, storeId, found);
  return found;
}

/** A pair that comes again in the same words keeps its date and its correction. */
function toRow(storeId: string, { pair, isAboutFit, isCorrected }: NewPair, earlier?: StoredPair): StoredPair {
  const { key, question, answer } = pair;
  const { sku } = pair.product;
  const same = earlier?.sku === sku && earlier.question === question && earlier.answer === answer ? earlier : undefined;
  const answeredAt = pair.answeredAt ?? same?.answeredAt ?? Date.now();
  if (same?.isCorrected && !isCorrected) return same;
  const flags = { isAboutFit: isAboutFit ? 1 : 0, isCorrected: isCorrected ? 1 : 0 } as const;
  return { storeId, key, sku, question, answer, answeredAt, ...flags };
}

async function recordPairChanges(trx: Writer, storeId: string, pairs: readonly StoredPair[]): Promise<void> {
  const changes = pairs.map(({ key }) => ({ kind: 'pair.changed', subject: key }));
  await recordChanges(trx, storeId, changes);
}
