import { lockStore } from '@answergraph/database';
import { checkCount, Fault, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { claimKey, type Claim, type Fact } from '../graph/fact.ts';
import { insertFacts, recordFactChanges } from '../graph/write-facts.ts';
import { writeProducts } from '../products/write-products.ts';
import { readFact, type FactInput } from '../rulings/fact-input.ts';
import { addToHistory, withdrawalOf } from '../rulings/rule.ts';
import type { Writer } from '../tables.ts';
import { addConversations, deleteConversations, factsOfPairs } from './conversations.ts';
import { checkPair, type CheckedPair, type Pair } from './pair.ts';
import { pairsByKey, storePairs } from './stored-pairs.ts';

const maxFacts = 100;

/** Puts a person's facts in the place of whatever was, or would be, read from a pair. */
export async function correctPair(
  graph: Graph,
  caller: Caller,
  sent: Pair,
  facts: readonly FactInput[],
): Promise<Fact[]> {
  const pair = checkPair(sent, ['pair']);
  const claims: Claim[] = [];
  for (const [index, fact] of checkCount(facts, maxFacts, ['facts']).entries()) {
    const field = ['facts', String(index)];
    // A forgotten item must not turn one car into every car.
    if (!fact.item) throw new Fault('INVALID_INPUT', 'A corrected fact needs its item.', { field: [...field, 'item'] });
    claims.push({ ...(await readFact(graph, caller, fact, field)), sku: pair.product.sku });
  }
  return graph.database.write(async (trx) => {
    await lockStore(trx, caller.storeId);
    return writeCorrection(trx, caller.storeId, pair, claims);
  });
}

/** The facts remain the pair's own, so they show its words as evidence and go when it is forgotten. */
export async function writeCorrection(
  trx: Writer,
  storeId: string,
  pair: CheckedPair,
  claims: readonly Claim[],
): Promise<Fact[]> {
  const wanted = new Map(claims.map((claim) => [claimKey(claim), claim]));
  const before = await factsOfPairs(trx, storeId, [pair]);
  const earlier = (await pairsByKey(trx, storeId, [pair.key])).get(pair.key);
  await writeProducts(trx, storeId, [pair.product]);
  const isAboutFit = wanted.size > 0 || earlier?.isAboutFit === 1;
  const stored = await storePairs(trx, storeId, [{ pair, isAboutFit, isCorrected: true }]);
  const skusBefore = await deleteConversations(trx, storeId, stored);
  for (const origin of await addConversations(trx, wanted.size > 0 ? stored : [])) {
    const sourced = [...wanted.values()].map((claim) => ({ origin, claim }));
    await insertFacts(trx, storeId, sourced);
  }

  const about = { sku: pair.product.sku, pairKey: pair.key };
  const withdrawn = before.filter((fact) => !wanted.has(claimKey(fact))).flatMap(withdrawalOf);
  const said = new Set(before.map(claimKey));
  const [first, ...others] = [...wanted].flatMap(([key, claim]) => (said.has(key) ? [] : claim));
  if (withdrawn.length > 0 || first) {
    const action = withdrawn.length === 0 ? 'ENTERED' : first ? 'CORRECTED' : 'RETRACTED';
    await addToHistory(trx, storeId, { ...about, action, withdrawn, entered: first });
  }
  for (const entered of others) await addToHistory(trx, storeId, { ...about, action: 'ENTERED', entered });
  await recordFactChanges(trx, storeId, [...skusBefore, about.sku]);
  return factsOfPairs(trx, storeId, stored);
}
