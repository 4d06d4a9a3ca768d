import { createHash, randomUUID } from 'node:crypto';
import type { Caller } from '@answergraph/service';
import { perishableQuestion } from '../answers/perishable.ts';
import type { Desk } from '../desk.ts';
import { readQuestions, selectGroups, wholeText, type Question, type QuestionQuery } from '../questions/question.ts';
import { maxCandidates, nearness } from '../sameness/candidates.ts';
import type { Likeness } from '../sameness/compare.ts';
import { findSame, type Candidate } from '../sameness/find-same.ts';
import { wordingOf, type Wording } from '../sameness/wording.ts';
import type { Reader, Writer } from '../tables.ts';

/** Repeats wait for the same reason, with the same draft, about the same item, and deny the same things. */
function groupKeyOf(question: Question): string {
  const { language, waitReason, draft, parts } = question;
  const items = parts.flatMap(({ item }) =>
    item ? { ...item, attributes: Object.entries(item.attributes).map(String).sort() } : [],
  );
  const denied = wordingOf(wholeText(question), language).terms.flatMap(({ key, isNegated }) => (isNegated ? key : []));
  const key = JSON.stringify([language, waitReason, draft, items, denied.sort(), isAboutOneItem(question)]);
  return createHash('sha256').update(key).digest('base64url');
}

/** Then the item is all that matters, whatever the words. */
function isAboutOneItem({ parts, waitReason }: Question): boolean {
  return (
    parts.length === 1 && parts[0]?.item !== undefined && waitReason !== 'GOES_STALE' && waitReason !== 'NO_ANSWER'
  );
}

function selectPeers(db: Reader, question: Question): QuestionQuery | undefined {
  const { id, storeId, sku } = question;
  // Two buyers who ask where their order is need two answers.
  if (perishableQuestion(wholeText(question)) === 'ONE_BUYER') return undefined;
  return selectGroups(db, storeId)
    .where('sku', '=', sku)
    .where('groupKey', '=', groupKeyOf(question))
    .where('id', '!=', id);
}

/** The group in the inbox that asks the same in other words. It may run a model, so it is called outside the lock. */
export async function findGroup(desk: Desk, caller: Caller, question: Question): Promise<string | null | undefined> {
  const peers = selectPeers(desk.database.query, question);
  if (!peers || isAboutOneItem(question)) return undefined;
  const asked = wordingOf(wholeText(question), question.language);
  const near = await readQuestions(peers.orderBy(nearness(asked), 'desc').orderBy('position').limit(maxCandidates));
  // One answer must suit both, and nobody knows yet whether it will be a bare yes.
  const accepts = (_: Question & Candidate, wording: Wording, { isReversed }: Likeness): boolean =>
    !isReversed && wording.isOpen === asked.isOpen;
  const search = { caller, asked, productTitle: question.productTitle ?? undefined, accepts };
  const same = await findSame(
    desk.vectors,
    search,
    near.map((peer) => ({ ...peer, question: wholeText(peer) })),
  );
  return same?.groupId;
}

/** Puts a question into the group that was found, one that has come since with the same words or item, or a new one. */
export async function joinGroup(trx: Writer, question: Question, found: string | null | undefined): Promise<Question> {
  const peers = selectPeers(trx, question);
  const same = isAboutOneItem(question)
    ? peers
    : peers?.where((row) => row.or({ plain: question.plain, groupId: found ?? '' }));
  const peer = await same?.limit(1).executeTakeFirst();
  return { ...question, groupKey: groupKeyOf(question), groupId: peer?.groupId ?? randomUUID() };
}
