import * as wire from '@answergraph/contracts/compatibility/v1/compatibility';
import { checkCount, Fault, hasRole, implement, requireRole, type Caller, type RpcBinding } from '@answergraph/service';
import type { ItemInput } from './catalogue/item-input.ts';
import { itemShownTo } from './catalogue/variant.ts';
import type { Graph } from './graph.ts';
import { idOf, type Fact } from './graph/fact.ts';
import { correctPair } from './learning/correct.ts';
import { forget } from './learning/forget.ts';
import { learn, maxPairs } from './learning/learn.ts';
import { pairIdOfKey, type Pair } from './learning/pair.ts';
import { pairsByKey } from './learning/stored-pairs.ts';
import { productOf } from './products/read-products.ts';
import { conditionsOf, replyOf } from './replies/wording.ts';
import { bothSidesFirst } from './rulings/conflicts.ts';
import type { FactInput } from './rulings/fact-input.ts';
import { findConflict } from './rulings/read-rulings.ts';
import { checkCompatibility } from './verdict/compatibility.ts';
import { newestFirst } from './verdict/finding.ts';
import { nearbyFacts } from './verdict/nearby.ts';

const factsShown = 10;

export function compatibilityRpc(graph: Graph): RpcBinding {
  const db = graph.database.query;
  return implement(wire.CompatibilityServiceService, {
    async checkCompatibility({ item, ...input }, { caller }) {
      const found = await checkCompatibility(graph, caller, { ...input, item: item && toItemInput(item) });
      const shown = (facts: readonly Fact[]): wire.Fact[] => toFacts(caller, facts.slice(0, factsShown));
      return {
        verdict: wire.Verdict[found.verdict],
        item: found.item,
        conditions: conditionsOf(found),
        missing: found.missing.map(({ name, options }) => ({ name, options: [...options] })),
        evidence: shown(newestFirst(found.evidence)),
        nearby: hasRole(caller, 'PARTNER') ? shown(await nearbyFacts(found)) : [],
        reply: replyOf(found) ?? undefined,
        language: found.inquiry.language,
        productTitle: (await productOf(db, caller.storeId, found.sku))?.title ?? undefined,
      };
    },
    async learnPairs({ pairs }, { caller }) {
      requireRole(caller, 'PARTNER', 'LearnPairs');
      const results = (await learn(graph, caller, pairs.map(toPair), ['pairs'])).map(({ facts, skipped }) => ({
        skipped: skipped && wire.SkipReason[skipped],
        facts: toFacts(caller, facts),
      }));
      return { results };
    },
    async correctPair({ pair, facts }, { caller }) {
      requireRole(caller, 'PARTNER', 'CorrectPair');
      if (!pair) throw new Fault('INVALID_INPUT', 'The pair is missing.', { field: ['pair'] });
      return { facts: toFacts(caller, await correctPair(graph, caller, toPair(pair), facts.map(toFactInput))) };
    },
    async forgetPairs({ ids }, { caller }) {
      requireRole(caller, 'PARTNER', 'ForgetPairs');
      await forget(graph, caller, ids);
      return {};
    },
    async getPairs({ keys }, { caller }) {
      requireRole(caller, 'PARTNER', 'GetPairs');
      const found = await pairsByKey(db, caller.storeId, checkCount(keys, maxPairs, ['keys']));
      const pairs = [...found.values()].map((pair) => ({
        ...pair,
        id: pairIdOfKey(pair.key),
        answeredAt: new Date(pair.answeredAt).toISOString(),
        isAboutFit: pair.isAboutFit === 1,
      }));
      return { pairs };
    },
    async getConflicts({ ids }, { caller }) {
      requireRole(caller, 'PARTNER', 'GetConflicts');
      const catalogue = await graph.catalogues.recent(caller);
      const conflicts: wire.Conflict[] = [];
      for (const id of checkCount(ids, 1_000, ['ids'])) {
        const found = await findConflict(db, catalogue, caller.storeId, id);
        if (found)
          conflicts.push({ ...found, facts: toFacts(caller, bothSidesFirst(found.facts).slice(0, factsShown)) });
      }
      return { conflicts };
    },
  });
}

function toFacts(caller: Caller, facts: readonly Fact[]): wire.Fact[] {
  return facts.map((fact) => ({
    id: idOf(fact),
    type: wire.CompatibilityType[fact.type],
    item: fact.item && itemShownTo(caller, fact.item),
    condition: fact.condition,
  }));
}

function toPair({ sku, ...pair }: wire.Pair): Pair {
  return { ...pair, product: { sku } };
}

function toItemInput(item: wire.ItemInput): ItemInput {
  return { ...item, attributes: Object.entries(item.attributes).map(([name, value]) => ({ name, value })) };
}

function toFactInput({ item, ...fact }: wire.FactInput, index: number): FactInput {
  const type = (['FULL', 'NONE', 'CONDITIONAL'] as const).find((name) => wire.CompatibilityType[name] === fact.type);
  if (!type) throw new Fault('INVALID_INPUT', 'A fact needs its type.', { field: ['facts', String(index), 'type'] });
  return { ...fact, type, item: item && toItemInput(item) };
}
