import { withUserErrors } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Graph } from '../graph.ts';
import { confirmSuggestion, dismissSuggestion } from './decide-suggestion.ts';
import { listSuggestions } from './list-suggestions.ts';

export function suggestionResolvers(graph: Graph): Resolvers {
  return {
    Query: { fitSuggestions: (_, args, { caller }) => listSuggestions(graph, caller, args) },
    Mutation: {
      confirmFitSuggestion: (_, { input }, { caller }) =>
        withUserErrors({ ruling: null, fact: null }, () => confirmSuggestion(graph, caller, input)),
      dismissFitSuggestion: (_, { id }, { caller }) =>
        withUserErrors({ dismissedId: null }, async () => {
          await dismissSuggestion(graph, caller, id);
          return { dismissedId: id };
        }),
    },
    FitSuggestion: {
      product: ({ sku }) => ({ sku }),
      similarProducts: ({ similar }) => similar.slice(0, 3).map((sku) => ({ sku })),
    },
  };
}
