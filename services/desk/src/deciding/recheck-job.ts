import type { JobHandler, JobRun } from '@answergraph/database';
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

const ofFit: readonly WaitReason[] = ['FIT_UNKNOWN', 'FIT_CONFLICTING', 'DETAIL_NOT_GIVEN'];
const ofOthers: readonly WaitReason[] = ['NO_ANSWER', 'FIT_UNKNOWN'];

/** Decides waiting questions again. Each outcome is final in itself, so a job that is started anew only finds less to do. */
export function recheckJob(desk: Desk): JobHandler<Tables, Recheck> {
  return async (run) => {
    const { payload } = run.job;
    for await (const question of affected(desk, run)) {
      run.signal.throwIfAborted();
      const repeats = selectRepeats(desk.database.query, question).orderBy('position');
      if ((await recheck(desk, run, question)) === question || payload.cause === 'question') continue;
      for (const repeat of await readQuestions(repeats)) await recheck(desk, run, repeat);
    }
    if (payload.cause === 'facts') await recheckUnknownItems(desk, run.caller, payload.sku);
    await run.finish(() => Promise.resolve());
  };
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
  const groups = selectGroups(db, storeId).where('waitReason', 'in', payload.cause === 'facts' ? ofFit : ofOthers);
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
  const ofProduct = payload.sku === undefined ? groups : groups.where('sku', '=', payload.sku);
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: Question[] = await readQuestions(
      ofProduct.where('position', '>', after).orderBy('position').limit(100),
    );
    yield* page;
    after = page.at(-1)?.position;
  }
}
