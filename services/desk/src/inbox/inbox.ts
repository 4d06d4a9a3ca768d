import { checkQuestion } from '@answergraph/service';
import type { InboxFilter, InboxSize } from '../generated/resolvers.ts';
import { selectGroups, selectQuestions, type QuestionQuery } from '../questions/question.ts';
import { plainText } from '../sameness/words.ts';
import type { Reader } from '../tables.ts';

export function selectInbox(db: Reader, storeId: string, filter: InboxFilter): QuestionQuery {
  const { sku, state, reason, language, search, includeRepeats } = filter;
  const given = Object.entries({ sku, state, waitReason: reason, language }).filter(([, value]) => value != null);
  const inbox = includeRepeats
    ? selectQuestions(db, storeId).where('groupId', 'is not', null)
    : selectGroups(db, storeId);
  const matching = inbox.where((row) => row.and(Object.fromEntries(given)));
  if (!search?.trim()) return matching;
  // What is left of the words holds no wildcard.
  const words = plainText(checkQuestion(search, ['filter', 'search'])).replace(/[%_\\]/g, '?');
  return matching.where('plain', 'like', `%${words}%`);
}

export function sizeOfInbox(db: Reader, storeId: string, filter: InboxFilter): Promise<InboxSize> {
  return selectInbox(db, storeId, { ...filter, includeRepeats: false })
    .clearSelect()
    .select((row) => [
      row.fn.countAll<number>().as('groups'),
      row.cast<number>(row.fn.coalesce(row.fn.sum('groupSize'), row.lit(0)), 'integer').as('questions'),
    ])
    .executeTakeFirstOrThrow();
}
