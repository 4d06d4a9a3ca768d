import { findAnswer } from '../answers/answers.ts';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { questionPayload } from '../questions/resolvers.ts';
import { answerQuestion } from './answer-question.ts';
import { correctLearning } from './correct.ts';

export function learningResolvers(desk: Desk): Resolvers {
  return {
    Mutation: {
      answerQuestion: (_, input, { caller }) => questionPayload(() => answerQuestion(desk, caller.storeId, input)),
      correctLearning: (_, { input }, { caller }) => questionPayload(() => correctLearning(desk, caller, input)),
    },
    Lesson: {
      corrected: ({ correctedToFit }) => correctedToFit !== undefined,
      reusableAnswer: async ({ reusableAnswerId: id }, _, { caller }) =>
        (id && (await findAnswer(desk.database.query, caller.storeId, id))) || null,
    },
  };
}
