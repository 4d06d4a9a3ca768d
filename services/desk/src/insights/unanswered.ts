import { readQuestions, selectGroups, type Question, type QuestionQuery } from '../questions/question.ts';
import type { Reader } from '../tables.ts';

export interface Backlog {
  readonly sku: string;
  readonly waiting: number;
}

function selectWaiting(db: Reader, storeId: string, sku: string | null | undefined): QuestionQuery {
  const waiting = selectGroups(db, storeId).where('state', '=', 'WAITING');
  return sku == null ? waiting : waiting.where('sku', '=', sku);
}

export function largestBacklogs(
  db: Reader,
  storeId: string,
  sku: string | null | undefined,
  limit: number,
): Promise<Backlog[]> {
  return selectWaiting(db, storeId, sku)
    .clearSelect()
    .select((row) => ['sku', row.cast<number>(row.fn.sum('groupSize'), 'integer').as('waiting')])
    .groupBy('sku')
    .orderBy('waiting', 'desc')
    .orderBy('sku')
    .limit(limit)
    .execute();
}

export function mostAsked(db: Reader, storeId: string, sku: string, limit: number): Promise<Question[]> {
  return readQuestions(selectWaiting(db, storeId, sku).orderBy('groupSize', 'desc').orderBy('position').limit(limit));
}
