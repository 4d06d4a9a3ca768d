import { dropAnswersOf } from '../answers/answers.ts';
import type { Desk } from '../desk.ts';
import { pairIdOf } from '../learning/lesson.ts';
import { queueTeaching, waitForTeaching } from '../learning/teach-job.ts';
import { findQuestion } from './question.ts';
import { saveQuestions } from './save-questions.ts';

/** False when there was no such question. Its webhook deliveries and its mark in the insights go with its row. */
export async function eraseQuestion(desk: Desk, storeId: string, id: string): Promise<boolean> {
  const erased = await desk.write(storeId, async (trx) => {
    const before = await findQuestion(trx, storeId, id);
    if (!before) return undefined;
    await dropAnswersOf(trx, storeId, [pairIdOf(id)]);
    await saveQuestions(trx, storeId, [{ before }]);
    await desk.database.noteErasure(trx);
    return { job: before.lesson && (await queueTeaching(trx, before)) };
  });
  if (erased?.job) await waitForTeaching(desk, erased.job);
  return erased !== undefined;
}
