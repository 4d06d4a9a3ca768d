import { randomUUID } from 'node:crypto';
import { checkName, checkQuestion, Fault, requireRole, type Caller } from '@answergraph/service';
import { settle } from '../deciding/settle.ts';
import type { Desk } from '../desk.ts';
import type { SubmitQuestionInput } from '../generated/resolvers.ts';
import type { Reader } from '../tables.ts';
import { readQuestions, requireQuestion, selectQuestions, wholeText, type Question } from './question.ts';
import { outOfInbox } from './save-questions.ts';

const maxFollowUps = 5;

export async function submitQuestion(desk: Desk, caller: Caller, input: SubmitQuestionInput): Promise<Question> {
  // With a guessable id, any shopper could read another's question.
  if (input.externalId != null) requireRole(caller, 'PARTNER', 'An externalId');
  const externalId = input.externalId == null ? null : checkName(input.externalId, ['input', 'externalId']);
  const question: Question = {
    ...outOfInbox,
    id: randomUUID(),
    storeId: caller.storeId,
    externalId,
    sku: checkName(input.sku, ['input', 'sku']),
    text: checkQuestion(input.text, ['input', 'text']),
    askedAt: Date.now(),
    state: 'WAITING',
    followUps: [],
    parts: [],
    productTitle: null,
    language: '',
    plain: '',
    terms: '',
    reply: null,
    repliedAt: null,
    lesson: null,
    position: 0,
    groupSize: 0,
    version: 0,
  };
  const sentBefore = async (db: Reader): Promise<Question | undefined> =>
    externalId === null
      ? undefined
      : (await readQuestions(selectQuestions(db, caller.storeId).where('externalId', '=', externalId)))[0];
  for (;;) {
    const settled =
      (await sentBefore(desk.database.query)) ??
      (await settle(desk, caller, { after: question, isCurrent: async (trx) => !(await sentBefore(trx)) }));
    if (settled) return settled;
  }
}

export async function followUp(desk: Desk, caller: Caller, id: string, text: string): Promise<Question> {
  checkQuestion(text, ['text']);
  for (;;) {
    const before = await requireQuestion(desk.database.query, caller.storeId, id);
    // A request that was sent again, its reply having been lost.
    if (before.followUps.at(-1) === text) return before;
    if (before.state !== 'NEEDS_DETAIL' && before.groupId === null) {
      throw new Fault('INVALID_INPUT', `The question is ${before.state}. Submit a new one.`, { field: ['id'] });
    }
    if (before.followUps.length >= maxFollowUps) {
      throw new Fault('TOO_MANY_ITEMS', `A question takes up to ${maxFollowUps} follow-ups.`, { field: ['text'] });
    }
    const after = { ...before, followUps: [...before.followUps, text] };
    checkQuestion(wholeText(after), ['text']);
    const settled = await settle(desk, caller, { before, after });
    if (settled) return settled;
  }
}
