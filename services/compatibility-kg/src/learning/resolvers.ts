import { withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { forget } from './forget.ts';
import { learn } from './learn.ts';

export function learningResolvers(graph: Graph): Resolvers {
  return {
    Mutation: {
      ingestQuestionAnswers: (_, { input }, { caller }) =>
        withUserErrors({ results: [] }, async () => ({
          results: await learn(graph, caller, input.pairs, ['input', 'pairs']),
        })),
      deleteQuestionAnswers: (_, { ids }, { caller }) =>
        withUserErrors({ deletedIds: [] }, async () => ({ deletedIds: await forget(graph, caller, ids) })),
    },
  };
}
