import type { JobHandler, JobRun } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import { findAnswer } from '../answers/answers.ts';
import type { Desk } from '../desk.ts';
import type { WaitReason } from '../generated/resolvers.ts';
import { recheckUnknownItems } from '../insights/unknown-items.ts';
import {
  findQuestion,
  readQuestions,
  selectGroups,
  selectRepeats,
  wholeText,
  type Question,
} from '../questions/question.ts';
import { maxCandidates, nearness } from '../sameness/candidates.ts';
import { compare } from '../sameness/compare.ts';
import { wordingOf } from '../sameness/wording.ts';
import type { Tables } from '../tables.ts';
import type { Recheck } from './recheck-queue.ts';
import { settle } from './settle.ts';

type Run = JobRun<Tables, Recheck>;

/** The questions that each cause may help, by why they wait. */
const helped: Readonly<Record<Exclude<Recheck['cause'], 'question'>, readonly WaitReason[]>> = {
  outage: ['UNDECIDED'],
  facts: ['FIT_UNKNOWN', 'FIT_CONFLICTING', 'DETAIL_NOT_GIVEN'],
  answer: ['NO_ANSWER', 'FIT_UNKNOWN'],
  answers: ['NO_ANSWER', 'FIT_UNKNOWN'],
};

/** One question may need a service that is down while the next does not. */
const maxFaults = 20;

/** Decides waiting questions again. Each outcome is final in itself, so a job that is started anew only finds less to do. */
export function recheckJob(desk: Desk): JobHandler<Tables, Recheck> {
  return async (run) => {
    const { payload } = run.job;
    const faults: Fault[] = [];
    for await (const question of affected(desk, run)) {
      run.signal.throwIfAborted();
      try {
        await recheckGroup(desk, run, question);
      } catch (error) {
        if (!(error instanceof Fault) || faults.push(error) === maxFaults) throw error;
      }
    }
    if (faults[0]) throw faults.find(({ kind }) => kind === 'retry') ?? faults[0];
    if (payload.cause === 'facts') await recheckUnknownItems(desk, run.caller, payload.sku);
    await run.finish(() => Promise.resolve());
  };
}

/** Repeats are looked at only when the outcome for the oldest has changed. */
async function recheckGroup(desk: Desk, run: Run, question: Question): Promise<void> {
  if ((await recheck(desk, run, question)) === question || run.job.payload.cause === 'question') return;
  const repeats = await readQuestions(selectRepeats(desk.database.query, question).orderBy('position'));
  for (const repeat of repeats) await recheck(desk, run, repeat);
}

function recheck(desk: Desk, { caller }: Run, question: Question): Promise<Question | undefined> {
  return settle(desk, caller, { before: question, after: question, isRecheck: true });
}

async function* affected(
  { database: { query: db } }: Desk,
  { job: { storeId, payload } }: Run,
): AsyncGenerator<Question> {
  if (payload.cause === 'question') {
    const question = await findQuestion(db, storeId, payload.id);
    if (question?.state === 'WAITING' && question.waitReason !== 'REPLY_REJECTED') yield question;
    return;
  }
  const groups = selectGroups(db, storeId).where('waitReason', 'in', helped[payload.cause]);
  if (payload.cause === 'answer') {
    const answer = await findAnswer(db, storeId, payload.id);
    if (!answer) return;
    const answered = wordingOf(answer.question, answer.language);
    const near = groups.where('sku', '=', answer.sku).orderBy(nearness(answered), 'desc').limit(maxCandidates);
    for (const question of await readQuestions(near)) {
      const texts = [wholeText(question), ...question.parts.map(({ text }) => text)];
      const mayBeSame = (text: string) =>
        compare(wordingOf(text, question.language), answered, question.productTitle ?? '');
      if (texts.some(mayBeSame)) yield question;
    }
    return;
  }
  const ofProduct =
    payload.cause === 'outage' || payload.sku === undefined ? groups : groups.where('sku', '=', payload.sku);
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: Question[] = await readQuestions(
      ofProduct.where('position', '>', after).orderBy('position').limit(100),
    );
    yield* page;
    after = page.at(-1)?.position;
  }
}
