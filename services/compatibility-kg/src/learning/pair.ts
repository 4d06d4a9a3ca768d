import { hash } from 'node:crypto';
import { maskPersonalDetails } from '@answergraph/privacy';
import { checkLength, checkName, checkQuestion, Fault, maxAnswerLength } from '@answergraph/service';
import { z } from 'zod';
import { checkProduct, type ProductInput } from '../products/product-input.ts';

export interface Pair {
  readonly id?: string | null | undefined;
  readonly product: ProductInput;
  readonly question: string;
  readonly answer: string;
  readonly answeredAt?: string | null | undefined;
}

/** Its texts are masked, so whatever is read from them is too. */
export interface CheckedPair {
  /** The same when the pair is sent again. */
  readonly key: string;
  readonly product: ProductInput;
  readonly question: string;
  readonly answer: string;
  readonly answeredAt: number | undefined;
}

const idPrefix = 'id:';
const dayMillis = 86_400_000;

export function keyOfPairId(id: string): string {
  return idPrefix + id;
}

export function pairIdOfKey(key: string): string | undefined {
  return key.startsWith(idPrefix) ? key.slice(idPrefix.length) : undefined;
}

export function checkPair(pair: Pair, field: readonly string[]): CheckedPair {
  const product = checkProduct(pair.product, [...field, 'product']);
  const question = maskPersonalDetails(checkQuestion(pair.question, [...field, 'question']).trim());
  const answer = maskPersonalDetails(checkLength(pair.answer, maxAnswerLength, [...field, 'answer']).trim());
  const key =
    pair.id == null
      ? `text:${hash('sha256', JSON.stringify([product.sku, question, answer]), 'base64url')}`
      : keyOfPairId(checkName(pair.id, [...field, 'id']));
  const answeredAt = pair.answeredAt == null ? undefined : checkTime(pair.answeredAt, [...field, 'answeredAt']);
  return { key, product, question, answer, answeredAt };
}

const zonedTime = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

/** A time without a zone is in UTC, wherever the server stands. */
function checkTime(text: string, field: readonly string[]): number {
  const zoned = [text, `${text}Z`].find((candidate) => zonedTime.safeParse(candidate).success);
  const time = zoned === undefined ? undefined : Date.parse(zoned);
  // A later date would stretch an open range of years over cars that nobody has seen.
  if (time !== undefined && time <= Date.now() + dayMillis) return time;
  const cause = time === undefined ? 'is not in ISO 8601, such as 2026-03-01T14:30:00Z' : 'is in the future';
  throw new Fault('INVALID_INPUT', `${field.join('.')} ${cause}.`, { field });
}
