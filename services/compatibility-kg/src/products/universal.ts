import { everyModel, type Fact } from '../graph/fact.ts';
import { factsAbout } from '../graph/read-facts.ts';
import { rule, withdrawalOf } from '../rulings/rule.ts';
import type { Reader, Writer } from '../tables.ts';

/** Being universal is a fact without an item, so it has evidence and a history like any other. */
export async function universalFacts(
  db: Reader,
  storeId: string,
  skus: readonly string[],
): Promise<Map<string, Fact[]>> {
  return Map.groupBy(await factsAbout(db, storeId, skus, [everyModel]), ({ sku }) => sku);
}

/** The store must be locked. */
export async function setUniversal(trx: Writer, storeId: string, wanted: ReadonlyMap<string, boolean>): Promise<void> {
  const present = await universalFacts(trx, storeId, [...wanted.keys()]);
  for (const [sku, universal] of wanted) {
    const facts = present.get(sku);
    if (universal && !facts) await rule(trx, storeId, { sku, action: 'ENTERED', entered: { sku, type: 'FULL' } });
    if (!universal && facts)
      await rule(trx, storeId, { sku, action: 'RETRACTED', withdrawn: facts.flatMap(withdrawalOf) });
  }
}
