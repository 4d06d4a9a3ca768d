import type { Resolvers } from '../generated/resolvers.ts';
import type { Model } from './model.ts';

export function modelResolvers(models: readonly Model[]): Resolvers {
  return {
    Query: { models: () => models },
    Model: {
      weightsId: (model) => model.compiled?.id ?? null,
      maxTokens: (model) => model.compiled?.maxTokens ?? null,
    },
  };
}
