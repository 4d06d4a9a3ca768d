import type { StoredPair } from '@answergraph/contracts/compatibility/v1/compatibility';
import { inInsertBatches } from '@answergraph/database';
import { queueRecheck } from '../deciding/recheck-queue.ts';
import { selectGroups } from '../questions/question.ts';
import { languageOf } from '../sameness/language.ts';
import { wordingOf } from '../sameness/wording.ts';
import type { Writer } from '../tables.ts';
import { dropAnswersOf, toAnswerRow } from './answers.ts';
import { namesNothing } from './generic.ts';
import { whyNotReusable } from './perishable.ts';

/** Brings the answers made from the shop's past questions in line with `pairs`. A key without a pair was deleted. */
export async function seedAnswers(
  trx: Writer,
  storeId: string,
  keys: readonly string[],
  pairs: readonly StoredPair[],
): Promise<void> {
  await dropAnswersOf(trx, storeId, keys);
  const rows = pairs.flatMap(({ key, sku, question, answer, answeredAt, isAboutFit }) => {
    if (whyNotReusable(question, answer)) return [];
    const language = languageOf(question, languageOf(answer));
    const wording = wordingOf(question, language);
    // "Does it work with Alexa?" is kept. A word that the lexicon lacks may name an item, which is the graph's matter.
    if (isAboutFit && (namesNothing(wording) || wording.terms.some(({ key }) => !key.startsWith('@')))) return [];
    return toAnswerRow({
      storeId,
      sku,
      origin: 'IMPORT',
      pairKey: key,
      question,
      answer,
      language,
      answeredAt: Date.parse(answeredAt),
    });
  });
  if (rows.length === 0) return;

  const skus = [...new Set(rows.map(({ sku }) => sku))];
  // A shop that sends us its recent questions sends our own replies among them.
  const ownReplies = await trx
    .selectFrom('questions')
    .select(['sku', 'plain', 'reply'])
    .distinct()
    .where('storeId', '=', storeId)
    .where('sku', 'in', skus)
    .where('state', '=', 'ANSWERED_AUTOMATICALLY')
    .where(
      'plain',
      'in',
      rows.map(({ plain }) => plain),
    )
    .execute();
  const own = new Set(ownReplies.map(({ sku, plain, reply }) => JSON.stringify([sku, plain, reply])));
  const theirs = rows.filter(({ sku, plain, answer }) => !own.has(JSON.stringify([sku, plain, answer])));
  for (const batch of inInsertBatches(theirs)) await trx.insertInto('answers').values(batch).execute();

  const waiting = await selectGroups(trx, storeId)
    .clearSelect()
    .select('sku')
    .distinct()
    .where('sku', 'in', skus)
    .execute();
  for (const { sku } of waiting) await queueRecheck(trx, storeId, { cause: 'answers', sku });
}
