import { Verdict, type CheckCompatibilityResponse } from '@answergraph/contracts/compatibility/v1/compatibility';
import type { Caller } from '@answergraph/service';
import { namesNothing } from '../answers/generic.ts';
import type { Desk } from '../desk.ts';
import { nameIn } from '../enums.ts';
import type { Part, Question } from '../questions/question.ts';
import { wordingOf, type Wording } from '../sameness/wording.ts';
import type { ReadPart } from './parts.ts';

export interface FitCheck {
  readonly sku: string;
  readonly text: string;
  readonly language: string;
  /** No shopper has just asked, so the graph is not to count it. */
  readonly isRecheck: boolean;
}

export function checkFit(
  desk: Desk,
  caller: Caller,
  { text, ...check }: FitCheck,
): Promise<CheckCompatibilityResponse> {
  return desk.fitment.checkCompatibility(
    caller,
    { ...check, question: text, item: undefined },
    { timeoutMillis: 3_000 },
  );
}

const otherMatters = /^@(?:warranty|invoice|material|weight|origin|return|expiry)$/;
const labour = /^@(?:drilling|modify|cut|remove|adapter|damage|scratch)$/;

/** A verdict says nothing of a warranty, nor of fitting "without drilling", however nlu parted the question. */
function asksMoreThanFit({ terms, relation, joins }: Wording): boolean {
  const isBeyond = terms.some(({ key, isNegated }) => otherMatters.test(key) || (isNegated && labour.test(key)));
  return isBeyond || (relation === 'include' && joins !== undefined);
}

/** The verdict's reply, or why a person must give one. */
export function partOfVerdict(
  { isDoubtful, ...read }: ReadPart,
  found: CheckCompatibilityResponse,
  question: Pick<Question, 'parts' | 'followUps' | 'language'>,
): Part {
  const { item, missing, reply, evidence } = found;
  const verdict = nameIn(Verdict, found.verdict);
  const part = { ...read, namesItem: read.namesItem || item !== undefined, item, verdict, missing };
  if (verdict === 'CONFLICTING') return { ...part, waitReason: 'FIT_CONFLICTING' };
  const wording = wordingOf(read.text, question.language);
  // "Does it work with Android?" is not helped by a request for the car's model.
  const isOfNoItem = !part.namesItem && !namesNothing(wording);
  if (reply === undefined || isDoubtful || (isOfNoItem && verdict === 'NEEDS_DETAIL'))
    return { ...part, waitReason: 'FIT_UNKNOWN' };
  if (asksMoreThanFit(wording)) return { ...part, reply, waitReason: 'NO_ANSWER' };
  const namesOf = (details: Part['missing']): string => details?.map(({ name }) => name).join() ?? '';
  const wasAskedFor = question.parts.some(
    (old) => old.verdict === 'NEEDS_DETAIL' && namesOf(old.missing) === namesOf(missing),
  );
  if (verdict === 'NEEDS_DETAIL' && question.followUps.length > 0 && wasAskedFor) {
    return { ...part, waitReason: 'DETAIL_NOT_GIVEN' };
  }
  return { ...part, reply, source: { kind: 'FITMENT', verdict, factIds: evidence.map(({ id }) => id) } };
}
