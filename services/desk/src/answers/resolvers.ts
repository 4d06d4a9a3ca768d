import { readPage, withUserErrors } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { byPosition } from '../questions/resolvers.ts';
import { toIso } from '../time.ts';
import { selectAnswers } from './answers.ts';
import { addAnswer, deleteAnswer, updateAnswer } from './edit.ts';
import type { Answer } from './tables.ts';

export function answerResolvers(desk: Desk): Resolvers {
  const payload = (mutate: () => Promise<Answer>) =>
    withUserErrors({ reusableAnswer: null }, async () => ({ reusableAnswer: await mutate() }));
  return {
    Query: {
      reusableAnswers: (_, { sku, ...page }, { caller }) =>
        readPage<Answer, number>(page, byPosition, (limit, after = Number.MAX_SAFE_INTEGER) =>
          selectAnswers(desk.database.query, caller.storeId)
            .$if(sku != null, (all) => all.where('sku', '=', sku ?? ''))
            .where('position', '<', after)
            .orderBy('position', 'desc')
            .limit(limit)
            .execute(),
        ),
    },
    Mutation: {
      addReusableAnswer: (_, { input }, { caller }) => payload(() => addAnswer(desk, caller.storeId, input)),
      updateReusableAnswer: (_, { input }, { caller }) => payload(() => updateAnswer(desk, caller.storeId, input)),
      deleteReusableAnswer: async (_, { id }, { caller }) => ({
        deletedId: (await deleteAnswer(desk, caller.storeId, id)) ? id : null,
        userErrors: [],
      }),
    },
    ReusableAnswer: { product: ({ sku }) => ({ sku }), answeredAt: ({ answeredAt }) => toIso(answeredAt) },
  };
}
