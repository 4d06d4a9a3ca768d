import { checkFirst, readPage, withUserErrors } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { inGroupOrder, type InGroup } from '../graph/by-model.ts';
import { bothSidesFirst, type Conflict } from './conflicts.ts';
import { correctFact, enterFact, retractFact, settleConflict } from './decisions.ts';
import { conflictsAfter, rulingsBefore } from './read-rulings.ts';
import type { Ruling } from './rule.ts';

const refused = { ruling: null, fact: null };
const byPosition = { position: z.int(), positionOf: ({ position }: Ruling) => position };

export function rulingResolvers(graph: Graph): Resolvers {
  const db = graph.database.query;
  return {
    Query: {
      conflicts: async (_, { sku, ...page }, { caller }) => {
        const catalogue = await graph.catalogues.recent(caller);
        const scope = { storeId: caller.storeId, sku };
        return readPage<Conflict, InGroup>(page, inGroupOrder, (limit, after) =>
          conflictsAfter(db, catalogue, scope, after, limit),
        );
      },
      factHistory: (_, { sku, ...page }, { caller: { storeId } }) =>
        readPage(page, byPosition, (limit, before) => rulingsBefore(db, { storeId, sku }, before, limit)),
    },
    Mutation: {
      enterFact: (_, { input }, { caller }) => withUserErrors(refused, () => enterFact(graph, caller, input)),
      retractFact: (_, { input }, { caller }) => withUserErrors(refused, () => retractFact(graph, caller, input)),
      correctFact: (_, { input }, { caller }) => withUserErrors(refused, () => correctFact(graph, caller, input)),
      settleConflict: (_, { input }, { caller }) => withUserErrors(refused, () => settleConflict(graph, caller, input)),
    },
    Conflict: {
      product: ({ sku }) => ({ sku }),
      facts: ({ facts }, { first }) => bothSidesFirst(facts).slice(0, checkFirst(first)),
    },
    Ruling: {
      product: ({ sku }) => ({ sku }),
      ruledAt: ({ at }) => new Date(at).toISOString(),
      withdrawn: ({ withdrawn }) => withdrawn.map(({ source, claim }) => ({ ...claim, source })),
      entered: ({ entered }) => (entered ? { ...entered, source: 'ENTERED' } : null),
    },
  };
}
