import type { Caller } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import { maxCandidates, nearness } from '../sameness/candidates.ts';
import type { Likeness } from '../sameness/compare.ts';
import { findSame } from '../sameness/find-same.ts';
import { wordingOf, type Wording } from '../sameness/wording.ts';
import { fold, wordsOf } from '../sameness/words.ts';
import type { Reader } from '../tables.ts';
import { selectAnswers } from './answers.ts';
import { findByPrecedent } from './precedents.ts';
import type { Answer } from './tables.ts';

export interface Asked {
  readonly sku: string;
  readonly productTitle: string | undefined;
  readonly wording: Wording;
  /** The facts behind the verdict, when the question also asks about an item's fit. */
  readonly factIds?: readonly string[] | undefined;
}

export function nearestAnswers(db: Reader, storeId: string, sku: string, wording: Wording) {
  return selectAnswers(db, storeId)
    .where('sku', '=', sku)
    .orderBy(nearness(wording), 'desc')
    .orderBy('answeredAt', 'desc');
}

/** The latest answer that a person gave to the same question about the product, in the same language. */
export async function findEarlierAnswer(desk: Desk, caller: Caller, asked: Asked): Promise<Answer | undefined> {
  const { sku, productTitle, wording, factIds } = asked;
  const candidates = await nearestAnswers(desk.database.query, caller.storeId, sku, wording)
    .where((row) => row.or({ language: wording.language, plain: wording.plain }))
    .limit(maxCandidates)
    .execute();
  const accepts = ({ answer, factId }: Answer, answered: Wording, likeness: Likeness): boolean =>
    (factIds ? factId !== null && factIds.includes(factId) : factId === null) &&
    carriesOver(answer, answered, wording, likeness);
  const latestFirst = candidates.sort(
    (one, other) => other.answeredAt - one.answeredAt || other.position - one.position,
  );
  const search = { caller, asked: wording, productTitle, accepts };
  const same = await findSame(desk.vectors, search, latestFirst);
  return same ?? findByPrecedent(desk.database.query, search, latestFirst);
}

const yesOrNo =
  /\b(?:yes|yeah|yep|nope|sure|absolutely|correct|sim|claro|isso|si|correcto|certo)\b|(?:^|[,.!]\s*)(?:no|nao|not at all)\s*(?:[,.!;]|$)/;

/** Whether words that answered one wording of a question also answer another. */
export function carriesOver(answer: string, answered: Wording, asked: Wording, { isReversed }: Likeness): boolean {
  const saysYesOrNo = yesOrNo.test(fold(answer));
  if (isReversed && !asked.isOpen && (saysYesOrNo || wordsOf(answer).length < 4)) return false;
  if (answered.isOpen || !asked.isOpen) return true;
  // "Yes" answers whether there is a warranty, and not how long it is.
  const said = wordingOf(answer, answered.language).terms;
  return said.some(
    ({ key, kind }) => kind !== 'code' && !answered.terms.some((term) => term.key === key) && !yesOrNo.test(key),
  );
}
