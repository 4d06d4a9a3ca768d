import {
  CompatibilityServiceService,
  CompatibilityType,
  SkipReason,
  Verdict,
} from '@answergraph/contracts/compatibility/v1/compatibility';
import { implement, requireRole, type RpcBinding } from '@answergraph/service';
import type { Graph } from './graph.ts';
import { idOf } from './graph/fact.ts';
import { learn } from './learning/learn.ts';
import { conditionsOf, replyOf } from './replies/wording.ts';
import { checkCompatibility } from './verdict/compatibility.ts';
import { newestFirst } from './verdict/finding.ts';

const evidenceCount = 10;

export function compatibilityRpc(graph: Graph): RpcBinding {
  return implement(CompatibilityServiceService, {
    async checkCompatibility({ item, ...input }, { caller }) {
      const attributes = Object.entries(item?.attributes ?? {}).map(([name, value]) => ({ name, value }));
      const found = await checkCompatibility(graph, caller, { ...input, item: item && { ...item, attributes } });
      return {
        verdict: Verdict[found.verdict],
        item: found.item,
        conditions: conditionsOf(found),
        missing: found.missing.map(({ name, options }) => ({ name, options: [...options] })),
        evidenceIds: newestFirst(found.evidence).slice(0, evidenceCount).map(idOf),
        reply: replyOf(found) ?? undefined,
      };
    },
    async learnPairs(request, { caller }) {
      requireRole(caller, 'PARTNER', 'LearnPairs');
      const pairs = request.pairs.map(({ sku, ...pair }) => ({ ...pair, product: { sku } }));
      const results = (await learn(graph, caller, pairs, ['pairs'])).map(({ facts, skipped }) => ({
        skipped: skipped && SkipReason[skipped],
        facts: facts.map((fact) => ({
          id: idOf(fact),
          type: CompatibilityType[fact.type],
          item: fact.item,
          condition: fact.condition,
        })),
      }));
      return { results };
    },
  });
}
