import { setTimeout } from 'node:timers/promises';
import { SkipReason, type Learning, type Pair } from '@answergraph/contracts/compatibility/v1/compatibility';
import { AnswerIntent, QuestionIntent, type Example } from '@answergraph/contracts/nlu/v1/reading';
import { enqueueJob, findJob, type Job, type JobHandler } from '@answergraph/database';
import { maskPersonalDetails } from '@answergraph/privacy';
import type { Caller } from '@answergraph/service';
import { readParts } from '../deciding/read-parts.ts';
import type { Desk } from '../desk.ts';
import { nameIn } from '../enums.ts';
import { findQuestion, wholeText, type Question } from '../questions/question.ts';
import type { Tables, Writer } from '../tables.ts';
import { toIso } from '../time.ts';
import { pairIdOf, teachesNothing, toLearnedFact, type Lesson } from './lesson.ts';
import { keepForReuse } from './reuse.ts';

/** Holds nobody's words, so a finished job has nothing to erase. */
interface Teaching {
  readonly hadExample: boolean;
}

export const teachKind = 'teach';
const patienceMillis = 1_000;

/** Has the other services brought in line with the question as it will be by then: answered, corrected or erased. */
export function queueTeaching(
  trx: Writer,
  { storeId, id, lesson }: Pick<Question, 'storeId' | 'id' | 'lesson'>,
): Promise<Job> {
  const payload: Teaching = { hadExample: lesson?.correctedToFit !== undefined };
  return enqueueJob(trx, { storeId, kind: teachKind, subject: id, payload });
}

/** So that a caller sees what was learned, and can ask for it at once. With a service down, the job goes on alone. */
export async function waitForTeaching(desk: Desk, job: Job): Promise<void> {
  for (let pause = 2, waited = 0; waited < patienceMillis; waited += pause, pause = Math.min(pause * 1.5, 50)) {
    await setTimeout(pause);
    const found = await findJob(desk.database.query, job);
    if (!found || found.state === 'SUCCEEDED' || found.error !== null) return;
  }
}

export async function saveLesson(trx: Writer, id: string, lesson: Lesson): Promise<void> {
  await trx
    .updateTable('questions')
    .set({ lesson: JSON.stringify(lesson) })
    .where('id', '=', id)
    .execute();
}

export function pairOf(question: Question): Pair {
  const { id, sku, reply, repliedAt } = question;
  return {
    id: pairIdOf(id),
    sku,
    question: wholeText(question),
    answer: reply ?? '',
    answeredAt: toIso(repliedAt ?? Date.now()),
  };
}

export function teachJob(desk: Desk): JobHandler<Tables, Teaching> {
  return async ({ job: { storeId, subject: id, payload }, caller, finish }) => {
    const question = await findQuestion(desk.database.query, storeId, id);
    const lesson = question?.lesson;
    const reference = pairIdOf(id);
    const [learning] = await Promise.all([
      teachGraph(desk, caller, reference, question),
      question && lesson?.correctedToFit !== undefined
        ? desk.examples.putExamples(caller, { reference, examples: [exampleOf(question, lesson)] })
        : payload.hadExample && desk.examples.eraseExamples(caller, { references: [reference] }),
    ]);
    const isUnread = learning && question?.parts.length === 0;
    const parts = isUnread ? (await readParts(desk, caller, question)).parts : (question?.parts ?? []);

    await finish(async (trx) => {
      const now = await findQuestion(trx, storeId, id);
      // A later answer has a job of its own, and a correction has said what was learned.
      if (!now?.lesson?.pending || now.version !== question?.version) return;
      const facts = learning?.facts.map(toLearnedFact) ?? [];
      const isUndecided = isUnread || (now.lesson.notReused === 'ABOUT_FIT' && parts.length > 1);
      const reuse = isUndecided ? await keepForReuse(trx, now, parts, facts) : {};
      await saveLesson(trx, id, {
        ...now.lesson,
        ...reuse,
        pending: false,
        facts,
        skipped: learning?.skipped && nameIn(SkipReason, learning.skipped),
      });
    });
  };
}

async function teachGraph(
  desk: Desk,
  caller: Caller,
  pairId: string,
  question: Question | undefined,
): Promise<Learning | undefined> {
  if (question?.lesson && !teachesNothing(question.lesson)) {
    return (await desk.fitment.learnPairs(caller, { pairs: [pairOf(question)] })).results[0];
  }
  await desk.fitment.forgetPairs(caller, { ids: [pairId] });
  return undefined;
}

/** An answer that says yes to one item and no to another is no example of either. */
function exampleOf(question: Question, { correctedToFit, facts }: Lesson): Example {
  const [type = 'UNDECIDED', ...others] = new Set(facts.map((fact) => fact.type));
  return {
    question: maskPersonalDetails(wholeText(question)),
    questionIntent: correctedToFit ? QuestionIntent.COMPATIBILITY : QuestionIntent.OTHER,
    answer: correctedToFit ? maskPersonalDetails(question.reply ?? '') : undefined,
    answerIntent: correctedToFit && others.length === 0 ? AnswerIntent[type] : AnswerIntent.UNSPECIFIED,
  };
}
