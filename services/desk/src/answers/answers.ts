import { randomUUID } from 'node:crypto';
import { maskPersonalDetails } from '@answergraph/privacy';
import type { Insertable } from 'kysely';
import { searchColumns } from '../sameness/candidates.ts';
import { wordingOf } from '../sameness/wording.ts';
import type { Reader, Tables, Writer } from '../tables.ts';
import { withoutGreetingByName } from './greeting.ts';
import { signatureOf } from './precedents.ts';
import type { Answer } from './tables.ts';

export type NewAnswer = Pick<Answer, 'storeId' | 'sku' | 'origin' | 'pairKey' | 'question' | 'answer' | 'language'> &
  Partial<Pick<Answer, 'factId' | 'answeredAt'>>;

export function toAnswerRow(given: NewAnswer): Insertable<Tables['answers']> {
  const question = maskPersonalDetails(given.question.trim());
  return {
    id: randomUUID(),
    factId: null,
    answeredAt: Date.now(),
    ...given,
    ...searchColumns(wordingOf(question, given.language)),
    signature: signatureOf(wordingOf(question, given.language)),
    question,
    answer: withoutGreetingByName(given.answer),
  };
}

/** Replaces the product's answers to the same words. Those made from its pair before must have been dropped. */
export async function keepAnswer(trx: Writer, given: NewAnswer): Promise<Answer> {
  const row = toAnswerRow(given);
  await dropAnswersTo(trx, row);
  return trx.insertInto('answers').values(row).returningAll().executeTakeFirstOrThrow();
}

export async function dropAnswersOf(trx: Writer, storeId: string, pairKeys: readonly string[]): Promise<void> {
  await trx.deleteFrom('answers').where('storeId', '=', storeId).where('pairKey', 'in', pairKeys).execute();
}

export async function dropAnswersTo(
  trx: Writer,
  to: Pick<Answer, 'storeId' | 'sku' | 'plain'>,
  until = Number.MAX_SAFE_INTEGER,
): Promise<void> {
  const { storeId, sku, plain } = to;
  await trx
    .deleteFrom('answers')
    .where((row) => row.and({ storeId, sku, plain }))
    .where('answeredAt', '<=', until)
    .execute();
}

export function selectAnswers(db: Reader, storeId: string) {
  return db.selectFrom('answers').selectAll().where('storeId', '=', storeId);
}

export function findAnswer(db: Reader, storeId: string, id: string): Promise<Answer | undefined> {
  return selectAnswers(db, storeId).where('id', '=', id).executeTakeFirst();
}
