import { readPage, type PageArguments } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { readQuestions, selectRepeats, type Question, type QuestionQuery } from '../questions/question.ts';
import { byPosition, questionPayload } from '../questions/resolvers.ts';
import { act, dismiss, reject } from './actions.ts';
import { approveReply } from './approve.ts';
import { selectInbox, sizeOfInbox } from './inbox.ts';
import { nearestFacts, nearestPassages, similarAnswers } from './nearest-evidence.ts';

export function inboxResolvers(desk: Desk): Resolvers {
  const db = desk.database.query;
  const oldestFirst = (query: QuestionQuery, page: PageArguments) =>
    readPage<Question, number>(page, byPosition, (limit, after = 0) =>
      readQuestions(query.where('position', '>', after).orderBy('position').limit(limit)),
    );
  return {
    Query: {
      inbox: (_, { filter, ...page }, { caller }) => oldestFirst(selectInbox(db, caller.storeId, filter ?? {}), page),
      inboxSize: (_, { filter }, { caller }) => sizeOfInbox(db, caller.storeId, filter ?? {}),
    },
    Mutation: {
      approveReply: (_, { id }, { caller }) => questionPayload(() => approveReply(desk, caller, id)),
      rejectReply: (_, { id }, { caller }) => questionPayload(() => act(desk, caller.storeId, id, reject)),
      dismissQuestion: (_, { id, withRepeats }, { caller }) =>
        questionPayload(() => act(desk, caller.storeId, id, dismiss, withRepeats)),
    },
    Question: {
      repeatCount: async (question) => {
        if (question.groupSize > 0 || question.groupId === null) return Math.max(0, question.groupSize - 1);
        const oldest = await selectRepeats(db, question).orderBy('position').limit(1).executeTakeFirst();
        return Math.max(0, (oldest?.groupSize ?? 0) - 1);
      },
      repeats: (question, page) => oldestFirst(selectRepeats(db, question), page),
      nearestEvidence: (question) => question,
    },
    NearestEvidence: {
      facts: (question, _, { caller }) => nearestFacts(desk, caller, question),
      passages: (question, _, { caller }) => nearestPassages(desk, caller, question),
      answers: (question) => similarAnswers(desk, question),
    },
  };
}
