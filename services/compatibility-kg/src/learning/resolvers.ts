import { lockStore } from '@answergraph/database';
import { checkCount, withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { forgetPairs, learn, maxPairs } from './learn.ts';
import { keyOfPairId, pairIdOfKey } from './pair.ts';

export function learningResolvers(graph: Graph): Resolvers {
  return {
    Mutation: {
      ingestQuestionAnswers: (_, { input }, { caller }) =>
        withUserErrors({ results: [] }, async () => ({
          results: await learn(graph, caller, input.pairs, ['input', 'pairs']),
        })),
      deleteQuestionAnswers: (_, { ids }, { caller }) =>
        withUserErrors({ deletedIds: [] }, async () => {
          const keys = checkCount(ids, maxPairs, ['ids']).map(keyOfPairId);
          const deleted = await graph.database.write(async (trx) => {
            await lockStore(trx, caller.storeId);
            return forgetPairs(trx, caller.storeId, keys);
          });
          return { deletedIds: deleted.flatMap((key) => pairIdOfKey(key) ?? []) };
        }),
    },
  };
}
