import { inBatches, inInsertBatches, lockStore } from '@answergraph/database';
import { checkCount, Fault, type Caller } from '@answergraph/service';
import type { Selectable } from 'kysely';
import type { Graph } from '../graph.ts';
import type { Fact, Origin } from '../graph/fact.ts';
import { selectFacts, toFact } from '../graph/read-facts.ts';
import { originColumns } from '../graph/tables.ts';
import { addFacts, deleteOrigins, recordFactChanges } from '../graph/write-facts.ts';
import { productsBySku } from '../products/read-products.ts';
import { writeProducts } from '../products/write-products.ts';
import { settingsOf } from '../settings/settings.ts';
import type { Tables, Writer } from '../tables.ts';
import { claimsOfReading, type SkipReason, type Understanding } from './claims-of-reading.ts';
import { checkPair, type CheckedPair, type Pair } from './pair.ts';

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
  const { minConfidence } = await settingsOf(database.query, caller.storeId);
  const rules = { minConfidence, catalogue: await catalogues.current(caller) };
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
    batch.forEach((pair, index) => {
      const read = readings[index];
      if (!read) throw new Fault('INTERNAL', `nlu read ${readings.length} of ${batch.length} pairs.`);
      lessons.push({ pair, ...claimsOfReading(pair.product.sku, read, rules) });
    });
  }
  return lessons;
}

/** Each lesson replaces what its pair taught before; of two with one key, the later counts. The store must be locked. */
export async function writeLessons(trx: Writer, storeId: string, lessons: readonly Lesson[]): Promise<Learning[]> {
  const products = lessons.map(({ pair }) => pair.product);
  await writeProducts(trx, storeId, products);
  const latest = new Map(lessons.map((lesson) => [lesson.pair.key, lesson]));
  const earlier = await conversationsByKey(trx, storeId, [...latest.keys()]);
  const replaced = [...earlier.values()].map(({ id }) => id);
  const skusBefore = await deleteOrigins(trx, storeId, replaced);

  // A pair that teaches nothing is not kept: its words would be evidence of nothing.
  const fruitful = [...latest.values()].filter(({ claims }) => claims.length > 0);
  const rows = fruitful.map(({ pair }) => toOriginRow(storeId, pair, earlier.get(pair.key)));
  const facts: Fact[] = [];
  for (const batch of inInsertBatches(rows)) {
    const origins: Origin[] = await trx.insertInto('origins').values(batch).returning(originColumns).execute();
    const claims = origins.flatMap(
      (origin) => latest.get(origin.key)?.claims.map((claim) => ({ origin, claim })) ?? [],
    );
    await addFacts(trx, storeId, claims);
    const ids = origins.map(({ id }) => id);
    const written = await selectFacts(trx, storeId).where('origins.id', 'in', ids).orderBy('facts.position').execute();
    facts.push(...written.map(toFact));
  }
  await recordFactChanges(trx, storeId, [...skusBefore, ...facts.map(({ sku }) => sku)]);

  const factsByKey = Map.groupBy(facts, ({ origin }) => origin?.key);
  return lessons.map(({ pair: { key } }) => {
    const learned = factsByKey.get(key);
    return { facts: learned ?? [], skipped: learned ? undefined : (latest.get(key)?.skipped ?? 'RETRACTED') };
  });
}

/** Deletes the pairs' words and facts, and gives the keys that had any. The store must be locked. */
export async function forgetPairs(trx: Writer, storeId: string, keys: readonly string[]): Promise<string[]> {
  const found = await conversationsByKey(trx, storeId, keys);
  const ids = [...found.values()].map(({ id }) => id);
  await recordFactChanges(trx, storeId, await deleteOrigins(trx, storeId, ids));
  return keys.filter((key) => found.has(key));
}

type OriginRow = Selectable<Tables['origins']>;

async function conversationsByKey(
  trx: Writer,
  storeId: string,
  keys: readonly string[],
): Promise<Map<string, OriginRow>> {
  const conversations = trx
    .selectFrom('origins')
    .selectAll()
    .where('storeId', '=', storeId)
    .where('source', '=', 'CONVERSATION');
  const found = new Map<string, OriginRow>();
  for (const batch of inBatches(keys, 1_000)) {
    for (const row of await conversations.where('key', 'in', batch).execute()) found.set(row.key, row);
  }
  return found;
}

function toOriginRow(storeId: string, pair: CheckedPair, earlier: OriginRow | undefined): Omit<OriginRow, 'id'> {
  const { key, question, answer } = pair;
  const isUnchanged = earlier?.question === question && earlier.answer === answer;
  const statedAt = pair.answeredAt ?? (isUnchanged ? earlier.statedAt : Date.now());
  return { storeId, source: 'CONVERSATION', key, live: 1, statedAt, question, answer };
}
