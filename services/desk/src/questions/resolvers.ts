import { hasRole, readPage, withUserErrors, type UserError } from '@answergraph/service';
import { z } from 'zod';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { toIso } from '../time.ts';
import { eraseQuestion } from './erase.ts';
import { findQuestion, nameOfItem, readQuestions, selectQuestions, type Question } from './question.ts';
import { followUp, submitQuestion } from './submit.ts';

export const byPosition = { position: z.int(), positionOf: ({ position }: { position: number }) => position };

export function questionPayload(
  mutate: () => Promise<Question>,
): Promise<{ question: Question | null; userErrors: readonly UserError[] }> {
  return withUserErrors({ question: null }, async () => ({ question: await mutate() }));
}

export function questionResolvers(desk: Desk): Resolvers {
  const db = desk.database.query;
  return {
    Query: {
      question: async (_, { id }, { caller }) => (await findQuestion(db, caller.storeId, id)) ?? null,
      questions: (_, { filter, ...page }, { caller }) =>
        readPage<Question, number>(page, byPosition, (limit, after = Number.MAX_SAFE_INTEGER) => {
          const given = Object.entries(filter ?? {}).filter(([, value]) => value != null);
          const matching = selectQuestions(db, caller.storeId).where((row) => row.and(Object.fromEntries(given)));
          return readQuestions(matching.where('position', '<', after).orderBy('position', 'desc').limit(limit));
        }),
    },
    Mutation: {
      submitQuestion: (_, { input }, { caller }) => questionPayload(() => submitQuestion(desk, caller, input)),
      followUpQuestion: (_, { id, text }, { caller }) => questionPayload(() => followUp(desk, caller, id, text)),
      eraseQuestion: async (_, { id }, { caller }) => ({
        erasedId: (await eraseQuestion(desk, caller.storeId, id)) ? id : null,
        userErrors: [],
      }),
    },
    Question: {
      product: ({ sku }) => ({ sku }),
      askedAt: ({ askedAt }) => toIso(askedAt),
      repliedAt: ({ repliedAt }) => (repliedAt === null ? null : toIso(repliedAt)),
      missing: ({ state, parts }) => (state === 'NEEDS_DETAIL' ? parts.flatMap(({ missing }) => missing ?? []) : []),
      sources: ({ state, parts }, _, { caller }) =>
        state === 'ANSWERED_AUTOMATICALLY' || (state === 'AWAITING_APPROVAL' && hasRole(caller, 'PARTNER'))
          ? parts.flatMap(({ source }) => source ?? [])
          : [],
    },
    ReplySource: { factIds: ({ factIds }) => factIds ?? [] },
    NamedItem: {
      name: nameOfItem,
      attributes: ({ attributes }) => Object.entries(attributes).map(([name, value]) => ({ name, value })),
    },
  };
}
