import { dropAnswersOf } from '../answers/answers.ts';
import { checkAnswer } from '../answers/edit.ts';
import { withoutGreetingByName } from '../answers/greeting.ts';
import { isPersonal } from '../answers/perishable.ts';
import type { Desk } from '../desk.ts';
import type { MutationAnswerQuestionArgs } from '../generated/resolvers.ts';
import { readQuestions, requireQuestion, selectRepeats, type Question } from '../questions/question.ts';
import { outOfInbox, saveQuestions } from '../questions/save-questions.ts';
import { plainText } from '../sameness/words.ts';
import { pairIdOf, type Lesson } from './lesson.ts';
import { keepForReuse } from './reuse.ts';
import { queueTeaching, saveLesson, waitForTeaching } from './teach-job.ts';

/** The reply, its repeats and the duty to learn it are one transaction, which needs no other service. */
export async function answerQuestion(
  desk: Desk,
  storeId: string,
  input: MutationAnswerQuestionArgs,
): Promise<Question> {
  const answer = checkAnswer(input.answer, ['answer']);
  const job = await desk.write(storeId, async (trx) => {
    const before = await requireQuestion(trx, storeId, input.id);
    if (before.lesson && before.reply === answer && input.private === (before.lesson.notReused === 'PRIVATE'))
      return undefined;

    const withheld = input.private ? 'PRIVATE' : isOurs(before, answer) ? 'AUTOMATIC_REPLY' : undefined;
    const repeats =
      input.private || isPersonal(answer) ? [] : await readQuestions(selectRepeats(trx, before).orderBy('position'));
    const answered = { ...outOfInbox, state: 'ANSWERED_BY_PERSON', repliedAt: Date.now() } as const;
    const after = { ...before, ...answered, reply: answer };
    const forOthers = withoutGreetingByName(answer);
    await saveQuestions(trx, storeId, [
      { before, after },
      ...repeats.map((repeat) => ({ before: repeat, after: { ...repeat, ...answered, reply: forOthers } })),
    ]);

    await dropAnswersOf(trx, storeId, [pairIdOf(before.id)]);
    // A question that nlu has not read may be about fit, so the job decides whether its answer is kept.
    const reuse = withheld || before.parts.length === 0 ? {} : await keepForReuse(trx, after, before.parts, []);
    const lesson: Lesson = { pending: true, facts: [], repeatsReached: repeats.length, notReused: withheld, ...reuse };
    await saveLesson(trx, before.id, lesson);
    return queueTeaching(trx, before);
  });
  if (job) await waitForTeaching(desk, job);
  return requireQuestion(desk.database.query, storeId, input.id);
}

/** Sending our own words back, as by copying a draft, must not make them evidence for themselves. */
function isOurs({ parts }: Question, answer: string): boolean {
  const said = parts.flatMap(({ reply }) => reply ?? []);
  return [...said, said.join(' ')].some((reply) => reply !== '' && plainText(reply) === plainText(answer));
}
