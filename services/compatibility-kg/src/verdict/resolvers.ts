import { checkCount, checkFirst, checkName } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { conditionsOf, replyOf } from '../replies/wording.ts';
import { checkCompatibility, checkIfAboutFit, lookUp } from './compatibility.ts';
import { newestFirst } from './finding.ts';
import { inquire } from './inquiry.ts';
import { nearbyFacts } from './nearby.ts';

const maxSkus = 250;

export function verdictResolvers(graph: Graph): Resolvers {
  return {
    Query: {
      compatibility: (_, { input }, { caller }) => checkCompatibility(graph, caller, input),
      compatibilities: async (_, { input }, { caller }) => {
        const field = ['input', 'skus'];
        const skus = checkCount(input.skus, maxSkus, field).map((sku, index) =>
          checkName(sku, [...field, String(index)]),
        );
        return lookUp(graph.database.query, await inquire(graph, caller, input), skus);
      },
    },
    AskResult: {
      compatibility: async (asked, _, { caller }) =>
        (asked.sku && (await checkIfAboutFit(graph, caller, asked))) || null,
    },
    Compatibility: {
      product: ({ sku }) => ({ sku }),
      conditions: conditionsOf,
      reply: replyOf,
      evidence: ({ evidence }, { first }) => newestFirst(evidence).slice(0, checkFirst(first)),
      nearby: async (found, { first }) => (await nearbyFacts(found)).slice(0, checkFirst(first)),
    },
  };
}
