import { changesAfter, revisionOf } from '@answergraph/database';
import { counter, type Caller } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import { findGroup, joinGroup } from '../inbox/groups.ts';
import { noteUnknownItem } from '../insights/unknown-items.ts';
import { findQuestion, requireQuestion, wholeText, type Question } from '../questions/question.ts';
import { outOfInbox, saveQuestions } from '../questions/save-questions.ts';
import { searchColumns } from '../sameness/candidates.ts';
import { wordingOf } from '../sameness/wording.ts';
import { settingsOf } from '../settings/settings.ts';
import type { Tables, Writer } from '../tables.ts';
import { decide, decideAlone, ignoreFault, type Case } from './decide.ts';
import { outcomeOf } from './outcome.ts';
import { knowledgeChanged, queueRecheck } from './recheck-queue.ts';

export interface Settlement {
  /** As it is stored; unset for a new question. */
  readonly before?: Question;
  /** With the shopper's words as they are now. */
  readonly after: Question;
  /** No shopper is waiting: a service that is down is an error, and an outcome that is the same is not written. */
  readonly isRecheck?: boolean;
  isCurrent?(this: void, trx: Writer): Promise<boolean>;
}

const countOutcome = counter('desk_decisions', 'Questions decided, by the state that they were left in.', 'state');

/** Decides a question and stores the outcome. Undefined when somebody else has changed it meanwhile. */
export async function settle(desk: Desk, caller: Caller, settlement: Settlement): Promise<Question | undefined> {
  const { before, after, isRecheck = false, isCurrent } = settlement;
  const { storeId } = caller;
  const revision = await revisionOf(desk.database.query, storeId);
  const settings = await settingsOf(desk.database.query, storeId);
  const given: Case = { desk, caller, question: after, settings, isRecheck };
  const understanding = isRecheck
    ? await decide(given)
    : ((await decide(given).catch(ignoreFault)) ?? (await decideAlone(given)));
  const outcome = outcomeOf(understanding.parts, settings);
  if (isRecheck && outcome.waitReason === after.waitReason && outcome.draft === after.draft) return after;

  const decided: Question = {
    ...after,
    ...outOfInbox,
    ...understanding,
    ...outcome,
    ...searchColumns(wordingOf(wholeText(after), understanding.language)),
    repliedAt: outcome.reply === null ? null : Date.now(),
  };
  const groupId = outcome.waitReason && (await findGroup(desk, caller, decided).catch(ignoreFault));
  const settled = await desk.write(storeId, async (trx) => {
    if (before && (await findQuestion(trx, storeId, before.id))?.version !== before.version) return undefined;
    if (isCurrent && !(await isCurrent(trx))) return undefined;
    const isMissed = outcome.state === 'WAITING' && (await hasLearnedSince(trx, decided, revision));
    await saveQuestions(trx, storeId, [
      { before, after: outcome.waitReason ? await joinGroup(trx, decided, groupId) : decided },
    ]);
    await noteUnknownItem(trx, decided, before !== undefined);
    if (outcome.state === 'ANSWERED_AUTOMATICALLY') await countUses(trx, [decided]);
    if (outcome.waitReason === 'UNDECIDED') await queueRecheck(trx, storeId, { cause: 'outage' });
    else if (isMissed) await queueRecheck(trx, storeId, { cause: 'question', id: decided.id });
    return requireQuestion(trx, storeId, decided.id);
  });
  if (settled) countOutcome(settled.state);
  return settled;
}

/** An answer that came while the question was being decided found nothing waiting for it. */
async function hasLearnedSince(trx: Writer, { storeId, sku }: Question, revision: number): Promise<boolean> {
  const changes = await changesAfter<Tables>(trx, storeId, revision, 1_000);
  return (
    changes.length === 1_000 ||
    changes.some(({ kind, subject }) => kind === knowledgeChanged && [sku, ''].includes(subject))
  );
}

export async function countUses(trx: Writer, answered: readonly Question[]): Promise<void> {
  for (const id of answered.flatMap(({ parts }) => parts.flatMap(({ source }) => source?.reusableAnswerId ?? []))) {
    await trx
      .updateTable('answers')
      .set((row) => ({ uses: row('uses', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
}
