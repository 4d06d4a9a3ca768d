import { inBatches, lockStore } from '@answergraph/database';
import { checkCount, Fault, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import type { Claim, Fact } from '../graph/fact.ts';
import { addFacts, recordFactChanges } from '../graph/write-facts.ts';
import { productsBySku } from '../products/read-products.ts';
import { writeProducts } from '../products/write-products.ts';
import { settingsOf } from '../settings/settings.ts';
import type { Writer } from '../tables.ts';
import { claimsOfReading, type SkipReason, type Understanding } from './claims-of-reading.ts';
import { addConversations, deleteConversations, factsOfPairs } from './conversations.ts';
import { echoesOwnReply } from './echoes.ts';
import { checkPair, type CheckedPair, type Pair } from './pair.ts';
import { storePairs } from './stored-pairs.ts';

export interface Lesson extends Understanding {
  readonly pair: CheckedPair;
}

export interface Learning {
  readonly facts: readonly Fact[];
  readonly skipped: SkipReason | undefined;
}

export const maxPairs = 1_000;
const pairsPerCall = 100;
/** Allows for a model that loads on first need. */
const readingMillis = 60_000;

/** Learns from all of the pairs or, when it throws, from none. */
export async function learn(
  graph: Graph,
  caller: Caller,
  pairs: readonly Pair[],
  field: readonly string[],
): Promise<Learning[]> {
  const checked = checkCount(pairs, maxPairs, field).map((pair, index) => checkPair(pair, [...field, String(index)]));
  const lessons = await readPairs(graph, caller, checked);
  return graph.database.write(async (trx) => {
    await lockStore(trx, caller.storeId);
    return writeLessons(trx, caller.storeId, lessons);
  });
}

export async function readPairs(
  { database, catalogues, reading }: Graph,
  caller: Caller,
  pairs: readonly CheckedPair[],
  signal?: AbortSignal,
): Promise<Lesson[]> {
  const { minConfidence, shareFacts } = await settingsOf(database.query, caller.storeId);
  const rules = { minConfidence, catalogue: await catalogues.current(caller) };
  const store = { storeId: caller.storeId, shareFacts, catalogue: rules.catalogue };
  const skus = pairs.map(({ product }) => product.sku);
  const products = await productsBySku(database.query, caller.storeId, skus);
  const lessons: Lesson[] = [];
  for (const batch of inBatches(pairs, pairsPerCall)) {
    const texts = batch.map(({ question, answer, product: { sku, title = products.get(sku)?.title } }) => ({
      question,
      answer,
      productTitle: title ?? undefined,
    }));
    const { readings } = await reading.readPairs(caller, { pairs: texts }, { timeoutMillis: readingMillis, signal });
    for (const [index, pair] of batch.entries()) {
      const read = readings[index];
      if (!read) throw new Fault('INTERNAL', `nlu read ${readings.length} of ${batch.length} pairs.`);
      const lesson = { pair, ...claimsOfReading(pair.product.sku, read, rules) };
      const isOwn = await echoesOwnReply(database.query, store, lesson);
      lessons.push(isOwn ? { ...lesson, claims: [], skipped: 'ANSWER_UNDECIDED' } : lesson);
    }
  }
  return lessons;
}

/** Each lesson replaces what its pair taught before; of two with one key, the later counts. The store must be locked. */
export async function writeLessons(trx: Writer, storeId: string, lessons: readonly Lesson[]): Promise<Learning[]> {
  const products = lessons.map(({ pair }) => pair.product);
  await writeProducts(trx, storeId, products);
  const latest = new Map(lessons.map((lesson) => [lesson.pair.key, lesson]));
  const stored = await storePairs(trx, storeId, [...latest.values()]);
  const claimsOf = ({ key }: { key: string }): readonly Claim[] => latest.get(key)?.claims ?? [];

  const uncorrected = stored.filter(({ isCorrected }) => !isCorrected);
  const skusBefore = await deleteConversations(trx, storeId, uncorrected);
  const fruitful = uncorrected.filter((pair) => claimsOf(pair).length > 0);
  const origins = await addConversations(trx, fruitful);
  const claims = origins.flatMap((origin) => claimsOf(origin).map((claim) => ({ origin, claim })));
  const added = await addFacts(trx, storeId, claims);
  await recordFactChanges(trx, storeId, [...skusBefore, ...added.map(({ claim }) => claim.sku)]);

  const factsByKey = Map.groupBy(await factsOfPairs(trx, storeId, stored), ({ origin }) => origin?.key);
  return lessons.map(({ pair: { key } }) => {
    const learned = factsByKey.get(key);
    return { facts: learned ?? [], skipped: learned ? undefined : (latest.get(key)?.skipped ?? 'RETRACTED') };
  });
}
