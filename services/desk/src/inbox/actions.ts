import { Fault } from '@answergraph/service';
import { countUses } from '../deciding/settle.ts';
import type { Desk } from '../desk.ts';
import type { QuestionState } from '../generated/resolvers.ts';
import { readQuestions, requireQuestion, selectRepeats, type Question } from '../questions/question.ts';
import { outOfInbox, saveQuestions } from '../questions/save-questions.ts';

interface Action {
  readonly verb: string;
  readonly from: readonly QuestionState[];
  /** True of a question on which it has been done, so that a request may be sent again. */
  isDone(question: Question): boolean;
  change(question: Question): Partial<Question>;
}

export const approve: Action = {
  verb: 'approved',
  from: ['AWAITING_APPROVAL'],
  isDone: ({ state }) => state === 'ANSWERED_AUTOMATICALLY',
  change: ({ draft }) => ({ ...outOfInbox, state: 'ANSWERED_AUTOMATICALLY', reply: draft, repliedAt: Date.now() }),
};

export const reject: Action = {
  verb: 'rejected',
  from: ['AWAITING_APPROVAL'],
  isDone: ({ waitReason }) => waitReason === 'REPLY_REJECTED',
  change: () => ({ state: 'WAITING', waitReason: 'REPLY_REJECTED', draft: null }),
};

export const dismiss: Action = {
  verb: 'dismissed',
  from: ['WAITING', 'AWAITING_APPROVAL', 'NEEDS_DETAIL'],
  isDone: ({ state }) => state === 'DISMISSED',
  change: () => ({ ...outOfInbox, state: 'DISMISSED', reply: null, repliedAt: null }),
};

export function act(desk: Desk, storeId: string, id: string, action: Action, withRepeats = true): Promise<Question> {
  return desk.write(storeId, async (trx) => {
    const question = await requireQuestion(trx, storeId, id);
    if (action.isDone(question)) return question;
    if (!action.from.includes(question.state)) {
      const message = `The question is ${question.state}; only one that is ${action.from.join(' or ')} can be ${action.verb}.`;
      throw new Fault('INVALID_INPUT', message, { field: ['id'] });
    }
    const repeats = withRepeats ? await readQuestions(selectRepeats(trx, question).orderBy('position')) : [];
    const all = [question, ...repeats.filter(({ state }) => state === question.state)];
    await saveQuestions(
      trx,
      storeId,
      all.map((before) => ({ before, after: { ...before, ...action.change(before) } })),
    );
    if (action === approve) await countUses(trx, all);
    return requireQuestion(trx, storeId, id);
  });
}
