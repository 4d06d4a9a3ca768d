import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@answergraph/database';
import type { Fact } from '../graph/fact.ts';
import { selectFacts, toFact } from '../graph/read-facts.ts';
import { pairsByKey, type StoredPair } from '../learning/stored-pairs.ts';
import type { ProductRow } from '../products/read-products.ts';
import type { Reader } from '../tables.ts';

/** Some products with all that the store knows of them. A product's facts are read in one statement, so they are of one moment. */
export interface Slice {
  readonly products: readonly ProductRow[];
  readonly facts: readonly Fact[];
  readonly pairs: ReadonlyMap<string, StoredPair>;
}

/** Small enough that other requests get their turn every few milliseconds. */
const rowsPerSlice = 500;
const productsPerSlice = 25;

export async function* slicesOfStore(db: Reader, storeId: string): AsyncGenerator<Slice> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const last = await endOfSlice(db, storeId, after);
    const products = db.selectFrom('products').selectAll().where('storeId', '=', storeId).where('sku', '>', after);
    const facts = selectFacts(db, storeId).where('facts.sku', '>', after);
    yield withPairs(
      db,
      storeId,
      await (last === undefined ? products : products.where('sku', '<=', last)).execute(),
      (await (last === undefined ? facts : facts.where('facts.sku', '<=', last)).execute()).map(toFact),
    );
    after = last;
    await setImmediate();
  }
}

export async function* slicesOfProducts(db: Reader, storeId: string, skus: readonly string[]): AsyncGenerator<Slice> {
  for (const batch of inBatches(skus, productsPerSlice)) {
    const products = db.selectFrom('products').selectAll().where('storeId', '=', storeId).where('sku', 'in', batch);
    const facts = selectFacts(db, storeId).where('facts.sku', 'in', batch);
    yield withPairs(db, storeId, await products.execute(), (await facts.execute()).map(toFact));
    await setImmediate();
  }
}

/** Undefined when one slice holds the rest. */
async function endOfSlice(db: Reader, storeId: string, after: string): Promise<string | undefined> {
  const ends: Buffer[] = [];
  for (const table of ['products', 'facts'] as const) {
    const rest = db.selectFrom(table).select('sku').where('storeId', '=', storeId).where('sku', '>', after);
    const row = await rest.orderBy('sku').limit(1).offset(rowsPerSlice).executeTakeFirst();
    if (row) ends.push(Buffer.from(row.sku));
  }
  // In the order of their bytes, as both databases sort.
  return ends.sort((a, b) => a.compare(b))[0]?.toString();
}

async function withPairs(db: Reader, storeId: string, products: ProductRow[], facts: Fact[]): Promise<Slice> {
  const keys = facts.flatMap(({ origin }) => (origin?.source === 'CONVERSATION' ? origin.key : []));
  return { products, facts, pairs: await pairsByKey(db, storeId, keys) };
}
