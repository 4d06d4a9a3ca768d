import { createHash } from 'node:crypto';
import { align, type Likeness } from '../sameness/compare.ts';
import type { Search } from '../sameness/find-same.ts';
import type { Term } from '../sameness/terms.ts';
import { wordingOf, type Wording } from '../sameness/wording.ts';
import type { Reader } from '../tables.ts';
import type { Answer } from './tables.ts';

const maxProducts = 200;

export function signatureOf({ language, terms, relation, isOpen, plain }: Wording): string {
  const said = terms.flatMap(({ key, role, isNegated, isOpposite }) =>
    role ? [] : `${key} ${isNegated} ${isOpposite}`,
  );
  const signature = JSON.stringify([language, isOpen || relation, said.length > 0 ? said.sort() : plain]);
  return createHash('sha256').update(signature).digest('base64url').slice(0, 16);
}

/**
 * The shop's own people know its trade's words. Where they have answered two wordings alike for other products, word
 * for word and never otherwise, the two are one question for this product too.
 */
export async function findByPrecedent(
  db: Reader,
  search: Search<Answer>,
  candidates: readonly Answer[],
): Promise<Answer | undefined> {
  const { caller, asked, productTitle, accepts } = search;
  const signature = signatureOf(asked);
  const possible = candidates.flatMap((candidate) => {
    const wording = wordingOf(candidate.question, candidate.language);
    const likeness = align(asked, wording, productTitle);
    if (!likeness || candidate.signature === signature || !accepts(candidate, wording, likeness)) return [];
    return likeness.gap.every((terms) => terms.some(({ kind }) => kind === 'thing'))
      ? []
      : { candidate, wording, likeness };
  });
  if (possible.length === 0) return undefined;

  const { storeId } = caller;
  const toAsked = db
    .selectFrom('answers')
    .select(['sku', 'answer'])
    .where((row) => row.and({ storeId, signature }))
    .limit(maxProducts);
  const precedents = await db
    .selectFrom(toAsked.as('asked'))
    .innerJoin('answers as other', 'other.sku', 'asked.sku')
    .select(['other.signature', 'other.sku', 'other.answer', 'asked.answer as answerToAsked'])
    .where('other.storeId', '=', storeId)
    .where(
      'other.signature',
      'in',
      possible.map(({ candidate }) => candidate.signature),
    )
    .limit(10 * maxProducts)
    .execute();
  const bySignature = Map.groupBy(precedents, (precedent) => precedent.signature);
  return possible.find(({ candidate, wording, likeness }) => {
    const all = bySignature.get(candidate.signature) ?? [];
    if (all.some(({ answer, answerToAsked }) => answer !== answerToAsked)) return false;
    const byProduct = new Map(all.map(({ sku, answer }) => [sku, weigh(answer, [asked, wording], likeness)]));
    return [...byProduct.values()].reduce((sum, weight) => sum + weight, 0) >= 1;
  })?.candidate;
}

/** How far one answer that was given to both shows them to be the same; 1 is enough. */
function weigh(answer: string, [one, other]: readonly [Wording, Wording], { gap }: Likeness): number {
  const said = wordingOf(answer, one.language).terms;
  const names = (terms: readonly Term[]): boolean => terms.some(({ key }) => said.some((term) => term.key === key));
  const sidesNamed = gap.filter(names).length;
  const givesFigure = one.isOpen && other.isOpen && said.some(({ kind }) => kind === 'number');
  // "Yes, it does" suits any two questions, and "pegs and poles are included" answers two.
  if (sidesNamed === 2 || !(givesFigure || names([...one.terms, ...other.terms]))) return 0;
  const areKnownApart = gap.every((terms) => terms.some(({ kind }) => kind !== 'word'));
  if (areKnownApart) return 0.34;
  // "Eight pegs" in answer to "stakes?" takes the one word for the other.
  const isExchange = sidesNamed === 1 && gap.every((terms) => terms.length > 0);
  // A word that the lexicon lacks and the answer passes over made no difference to whoever answered.
  const isPassedOver =
    sidesNamed === 0 &&
    gap.flat().length > 0 &&
    gap.flat().every(({ kind }) => kind === 'word') &&
    (givesFigure || gap.some((terms) => terms.length === 0));
  return isExchange || isPassedOver ? 1 : 0.5;
}
