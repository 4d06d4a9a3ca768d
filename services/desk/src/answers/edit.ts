import { randomUUID } from 'node:crypto';
import { checkLength, checkName, checkQuestion, Fault, maxAnswerLength } from '@answergraph/service';
import { announceAnswer } from '../deciding/recheck-queue.ts';
import type { Desk } from '../desk.ts';
import type { AddReusableAnswerInput, UpdateReusableAnswerInput } from '../generated/resolvers.ts';
import { languageOf } from '../sameness/language.ts';
import { dropAnswersTo, findAnswer, keepAnswer, toAnswerRow } from './answers.ts';
import { whyNotReusable } from './perishable.ts';
import type { Answer } from './tables.ts';

export function checkAnswer(answer: string, field: readonly string[]): string {
  if (answer.trim()) return checkLength(answer, maxAnswerLength, field).trim();
  throw new Fault('INVALID_INPUT', 'The answer is empty.', { field });
}

const refusals = {
  GOES_STALE: 'speaks of stock, price or a date, which change',
  ONE_BUYER: "speaks of delivery, an order or a person's details",
  NOT_AN_ANSWER: 'asks back or promises to find out',
};

function checkPair(question: string, answer: string): void {
  checkQuestion(question, ['input', 'question']);
  const reason = whyNotReusable(question, checkAnswer(answer, ['input', 'answer']));
  if (reason) throw new Fault('INVALID_INPUT', `This cannot be reused: it ${refusals[reason]}.`, { field: ['input'] });
}

export function addAnswer(desk: Desk, storeId: string, input: AddReusableAnswerInput): Promise<Answer> {
  const { question, answer } = input;
  const sku = checkName(input.sku, ['input', 'sku']);
  checkPair(question, answer);
  const language = languageOf(question, languageOf(answer));
  return desk.write(storeId, async (trx) => {
    const pairKey = `entered:${randomUUID()}`;
    const kept = await keepAnswer(trx, { storeId, sku, origin: 'ENTERED', pairKey, question, answer, language });
    await announceAnswer(trx, kept);
    return kept;
  });
}

export function updateAnswer(desk: Desk, storeId: string, input: UpdateReusableAnswerInput): Promise<Answer> {
  return desk.write(storeId, async (trx) => {
    const before = await findAnswer(trx, storeId, input.id);
    if (!before)
      throw new Fault('NOT_FOUND', 'The store has no reusable answer with this id.', { field: ['input', 'id'] });
    const [question, answer] = [input.question ?? before.question, input.answer ?? before.answer];
    checkPair(question, answer);
    const language = question === before.question ? before.language : languageOf(question, before.language);
    const { position: _, ...kept } = before;
    const row = toAnswerRow({ ...kept, question, answer, language, answeredAt: Date.now() });
    const after = await trx
      .updateTable('answers')
      .set(row)
      .where('id', '=', before.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await announceAnswer(trx, after);
    return after;
  });
}

/** Older answers to the same words go too, or one of them would take its place. */
export function deleteAnswer(desk: Desk, storeId: string, id: string): Promise<boolean> {
  return desk.write(storeId, async (trx) => {
    const answer = await findAnswer(trx, storeId, id);
    if (!answer) return false;
    await dropAnswersTo(trx, answer, answer.answeredAt);
    await desk.database.noteErasure(trx);
    return true;
  });
}
