import { checkCount, checkQuestion, readPage, withUserErrors } from '@answergraph/service';
import { z } from 'zod';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Manuals } from '../library/manuals.ts';
import type { ManualDatabase } from '../tables.ts';
import { handleOf, sentenceAt } from './handle.ts';
import { deleteRatings, listRatings, recordRating, type Rating } from './ratings.ts';

const maxIds = 1_000;
const byTime = {
  position: z.tuple([z.int(), z.string()]),
  positionOf: ({ ratedAt, id }: Rating): [number, string] => [ratedAt, id],
};

export function ratingResolvers(database: ManualDatabase, manuals: Manuals): Resolvers {
  const db = database.query;
  return {
    Query: {
      ratings: (_, page, { caller }) =>
        readPage(page, byTime, (limit, after) => listRatings(db, caller.storeId, limit, after)),
    },
    Mutation: {
      rateAnswer: (_, { input: { question, handle, helpful } }, { caller }) =>
        withUserErrors({ recorded: false }, async () => {
          checkQuestion(question, ['input', 'question']);
          const answer = handle == null ? undefined : await sentenceAt(db, manuals, caller.storeId, handle);
          await recordRating(database, caller, { question, answer, helpful });
          return { recorded: true };
        }),
      deleteRatings: (_, { ids }, { caller }) =>
        withUserErrors({ deletedCount: 0 }, async () => ({
          deletedCount: await deleteRatings(database, caller.storeId, checkCount(ids, maxIds, ['ids'])),
        })),
    },
    Answer: { handle: handleOf },
    Rating: {
      staffVerdict: ({ staffVerdict }) => (staffVerdict === null ? null : staffVerdict === 1),
      ratedAt: ({ ratedAt }) => new Date(ratedAt).toISOString(),
    },
  };
}
