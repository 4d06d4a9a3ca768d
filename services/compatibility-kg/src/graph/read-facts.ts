import { inBatches } from '@answergraph/database';
import type { Expression, ExpressionBuilder, Selectable, SqlBool } from 'kysely';
import type { Reader, Tables } from '../tables.ts';
import { addressOf, idOf, type Fact, type Origin } from './fact.ts';
import { precompile } from './precompile.ts';
import { allYears, type Years } from './years.ts';

/** A store's facts with their origins, those of unpublished list versions included. */
export function selectAnyFacts(db: Reader, storeId: string) {
  return db
    .selectFrom('facts')
    .innerJoin('origins', 'origins.id', 'facts.originId')
    .selectAll('facts')
    .select(['origins.source', 'origins.key', 'origins.statedAt'])
    .where('facts.storeId', '=', storeId);
}

/** The facts that stand in a store. Narrow it, and pass the rows to `toFact`. */
export function selectFacts(db: Reader, storeId: string): ReturnType<typeof selectAnyFacts> {
  return selectAnyFacts(db, storeId).where('origins.live', '=', 1);
}

export type FactRow = Selectable<Tables['facts']> & Pick<Tables['origins'], 'source' | 'key' | 'statedAt'>;

export function toFact(row: FactRow): Fact {
  const { position, storeId, source, key, statedAt, domain, model } = row;
  return {
    position,
    sku: row.sku,
    type: row.type,
    item:
      domain === null || model === null
        ? undefined
        : {
            domain,
            brand: row.brand ?? undefined,
            model,
            yearFrom: row.yearFrom ?? undefined,
            yearTo: row.yearTo ?? undefined,
            attributes: row.attributes === null ? {} : (JSON.parse(row.attributes) as Record<string, string>),
          },
    condition: row.condition ?? undefined,
    line: row.line ?? undefined,
    origin: { id: row.originId, storeId, source, key, statedAt },
    statedAt,
    lastYear: row.lastYear ?? undefined,
  };
}

/** An origin's facts in the order written, from after the position `after`. */
export async function factsOfOrigin(
  db: Reader,
  origin: Pick<Origin, 'id' | 'storeId'>,
  after: number,
  limit: number,
): Promise<Fact[]> {
  const rows = await selectAnyFacts(db, origin.storeId)
    .where('facts.originId', '=', origin.id)
    .where('facts.position', '>', after)
    .orderBy('facts.position')
    .limit(limit)
    .execute();
  return rows.map(toFact);
}

/** True too of a fact that names no years. */
export function reachesYears(row: ExpressionBuilder<Tables, 'facts'>, from: number, to: number): Expression<SqlBool> {
  return row('facts.yearFrom', 'is', null).or(row('facts.yearFrom', '<=', to).and('facts.lastYear', '>=', from));
}

function selectFactsOfYears(db: Reader, storeId: string, from: number, to: number): ReturnType<typeof selectFacts> {
  return selectFacts(db, storeId).where((row) => reachesYears(row, from, to));
}

const readTwoGroups = precompile(
  (db, storeId: string, sku: string, modelKey: string, otherKey: string, from: number, to: number) =>
    selectFactsOfYears(db, storeId, from, to)
      .where('facts.sku', '=', sku)
      .where('facts.modelKey', 'in', [modelKey, otherKey]),
);

/** SQL has no infinite integer. */
const yearBound = 1_000_000;

/** The look-up: it starts from the product, so its time does not grow with the graph. */
export async function factsAbout(
  db: Reader,
  storeId: string,
  skus: readonly string[],
  modelKeys: readonly string[],
  years: Years = allYears,
): Promise<Fact[]> {
  const [from, to] = [Math.max(years.from, -yearBound), Math.min(years.to, yearBound)];
  const [[sku], [modelKey, otherKey]] = [skus, modelKeys];
  if (sku !== undefined && modelKey !== undefined && skus.length === 1 && modelKeys.length <= 2) {
    return (await readTwoGroups(db, storeId, sku, modelKey, otherKey ?? modelKey, from, to)).map(toFact);
  }
  let facts: Fact[] = [];
  for (const batch of inBatches([...new Set(skus)], 1_000)) {
    const query = selectFactsOfYears(db, storeId, from, to)
      .where('facts.sku', 'in', batch)
      .where('facts.modelKey', 'in', modelKeys);
    facts = facts.concat((await query.execute()).map(toFact));
  }
  return facts;
}

export async function findFact(db: Reader, storeId: string, id: string): Promise<Fact | undefined> {
  const address = addressOf(id);
  const facts = address ? await factsAbout(db, storeId, [address.sku], [address.modelKey]) : [];
  return facts.find((fact) => idOf(fact) === id);
}

/** A product's facts in the order written, from after the position `after`. */
export async function factsAfter(
  db: Reader,
  storeId: string,
  sku: string,
  after: number,
  limit: number,
): Promise<Fact[]> {
  const query = selectFacts(db, storeId).where('facts.sku', '=', sku).where('facts.position', '>', after);
  return (await query.orderBy('facts.position').limit(limit).execute()).map(toFact);
}
