import { sql, type RawBuilder } from 'kysely';
import type { Wording } from './wording.ts';

/** How many of a product's questions are compared with a new one. */
export const maxCandidates = 40;
const maxTerms = 24;

/** The columns by which a stored question is found again. */
export function searchColumns({ plain, terms, language }: Wording): Record<'plain' | 'terms' | 'language', string> {
  return { plain, language, terms: ` ${terms.map(({ key }) => key).join(' ')} ` };
}

/** For ordering one product's rows: the same words first, then by the terms that they share, then by how few others they have. */
export function nearness({ plain, terms }: Wording): RawBuilder<number> {
  const shared = terms
    .slice(0, maxTerms)
    .map(({ key }) => sql`+ case when terms like ${`% ${key} %`} then 10000 else 0 end`);
  return sql`case when plain = ${plain} then 1000000 else 0 end ${sql.join(shared, sql` `)} - length(terms)`;
}
