import { modelKeyOf, type Fact } from '../graph/fact.ts';
import { selectFacts, toFact } from '../graph/read-facts.ts';
import { commonYears, yearsOf } from '../graph/years.ts';
import type { Reader } from '../tables.ts';

// Together they bound the work for one product, whatever the size of the graph.
const maxModels = 16;
const maxFactsPerModel = 2_000;
const maxNeighbours = 30;
const maxFactsPerNeighbour = 1_000;

/** The facts of the products that fit most of the same models and years as a product's own facts name. */
export async function factsOfNeighbours(
  db: Reader,
  storeId: string,
  sku: string,
  own: readonly Fact[],
): Promise<Fact[]> {
  const yeses = own.filter(({ type, item }) => item && type === 'FULL');
  const models = [...Map.groupBy(yeses, ({ item }) => modelKeyOf(item))].sort(([a], [b]) => (a < b ? -1 : 1));
  const step = Math.ceil(models.length / maxModels);
  const overlaps = new Map<string, number>();
  for (const [modelKey, facts] of models.filter((_, index) => index % step === 0)) {
    const rows = await selectFacts(db, storeId)
      .clearSelect()
      .select(['facts.sku', 'facts.yearFrom', 'facts.lastYear'])
      .where('facts.modelKey', '=', modelKey)
      .where('facts.type', '=', 'FULL')
      .orderBy('facts.sku')
      .limit(maxFactsPerModel)
      .execute();
    const known = facts.map(({ item, lastYear }) => yearsOf(item, lastYear));
    const isShared = ({ yearFrom, lastYear }: (typeof rows)[number]): boolean =>
      known.some((years) => commonYears(years, { from: yearFrom ?? -Infinity, to: lastYear ?? Infinity }));
    for (const [other, theirs] of Map.groupBy(rows, (row) => row.sku)) {
      const shared = theirs.filter(isShared).length;
      const likeness = shared / Math.max(theirs.length, facts.length);
      if (other !== sku && shared > 0) overlaps.set(other, (overlaps.get(other) ?? 0) + likeness);
    }
  }

  const facts: Fact[] = [];
  for (const [other] of [...overlaps].sort(([, a], [, b]) => b - a).slice(0, maxNeighbours)) {
    const query = selectFacts(db, storeId).where('facts.sku', '=', other).orderBy('facts.modelKey');
    facts.push(...(await query.limit(maxFactsPerNeighbour).execute()).map(toFact));
  }
  return facts;
}
