import { Fault, type Caller } from '@answergraph/service';
import { settle } from '../deciding/settle.ts';
import type { Desk } from '../desk.ts';
import { readQuestions, requireQuestion, selectRepeats, type Question } from '../questions/question.ts';
import { act, approve } from './actions.ts';

/** A draft may wait for days, and what it rests on be retracted, edited or deleted meanwhile. So it is decided once more. */
export async function approveReply(desk: Desk, caller: Caller, id: string): Promise<Question> {
  const db = desk.database.query;
  const recheck = (question: Question) => settle(desk, caller, { before: question, after: question, isRecheck: true });
  const seen = await requireQuestion(db, caller.storeId, id);
  if (seen.state === 'AWAITING_APPROVAL' && (await recheck(seen)) !== seen) {
    for (const repeat of await readQuestions(selectRepeats(db, seen).orderBy('position'))) await recheck(repeat);
    const { draft, reply } = await requireQuestion(db, caller.storeId, id);
    if ((reply ?? draft) !== seen.draft) {
      const message = 'What the draft rested on has changed, so it was not sent. Read the question again.';
      throw new Fault('INVALID_INPUT', message, { field: ['id'] });
    }
  }
  return act(desk, caller.storeId, id, approve);
}
