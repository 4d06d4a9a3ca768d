import { sql } from 'kysely';
import { recordEvents, type QuestionEvent } from '../events/events.ts';
import { tally } from '../insights/automatic-share.ts';
import type { Writer } from '../tables.ts';
import type { Question } from './question.ts';

/** Without `before` the question is new; without `after` it is erased. */
export interface Transition {
  readonly before?: Question | undefined;
  readonly after?: Question | undefined;
}

/** What a question has once it has left the inbox. */
export const outOfInbox = { waitReason: null, draft: null, groupId: null, groupKey: null } as const;

/** The one way in which questions are written, so that groups, counts and events cannot fall out of step. */
export async function saveQuestions(trx: Writer, storeId: string, transitions: readonly Transition[]): Promise<void> {
  const groupIds = new Set(
    transitions.flatMap(({ before, after }) => [before?.groupId ?? [], after?.groupId ?? []].flat()),
  );
  for (const { before, after } of transitions) {
    if (after && before) await trx.updateTable('questions').set(toRow(after)).where('id', '=', after.id).execute();
    else if (after) await trx.insertInto('questions').values(toRow(after)).execute();
    else if (before) await trx.deleteFrom('questions').where('id', '=', before.id).execute();
  }
  for (const groupId of groupIds) await markOldest(trx, groupId);
  await tally(trx, storeId, transitions);
  await recordEvents(trx, storeId, transitions.flatMap(eventOf));
}

function toRow(question: Question) {
  const { position: _, followUps, parts, lesson, version, ...columns } = question;
  return {
    ...columns,
    followUps: JSON.stringify(followUps),
    parts: JSON.stringify(parts),
    lesson: lesson && JSON.stringify(lesson),
    version: version + 1,
    groupSize: 0,
  };
}

async function markOldest(trx: Writer, groupId: string): Promise<void> {
  const members = trx.selectFrom('questions').where('groupId', '=', groupId);
  const { oldest, size } = await members
    .select(({ fn }) => [fn.min<number | null>('position').as('oldest'), fn.countAll<number>().as('size')])
    .executeTakeFirstOrThrow();
  if (oldest === null) return;
  const marked = trx.updateTable('questions').set({ groupSize: size }).where('position', '=', oldest);
  if (await marked.where('groupSize', '>', sql.lit(0)).returning('id').executeTakeFirst()) return;
  await trx
    .updateTable('questions')
    .set({ groupSize: 0 })
    .where('groupId', '=', groupId)
    .where('groupSize', '!=', 0)
    .execute();
  await marked.execute();
}

function eventOf({ before, after }: Transition): QuestionEvent[] {
  if (!after) return before ? [{ type: 'QUESTION_ERASED', question: before }] : [];
  const isAsBefore =
    before?.state === after.state && before.reply === after.reply && before.waitReason === after.waitReason;
  if (isAsBefore) return [{ type: 'QUESTION_CHANGED', question: after }];
  if (after.state === 'DISMISSED') return [{ type: 'QUESTION_DISMISSED', question: after }];
  return [{ type: after.reply === null ? 'QUESTION_WAITING' : 'QUESTION_REPLIED', question: after }];
}
