import { hash } from 'node:crypto';
import { lockStore } from '@answergraph/database';
import { maskPersonalDetails } from '@answergraph/privacy';
import { Fault, hasRole, type Caller } from '@answergraph/service';
import type { Selectable } from 'kysely';
import type { Citation } from '../answers/answer.ts';
import { findDocument } from '../documents/documents.ts';
import { textOf } from '../graph/document-graph.ts';
import { sectionOf } from '../graph/outline.ts';
import type { Db, ManualDatabase, Tables } from '../tables.ts';
import { staleHandle } from './handle.ts';

export type Rating = Selectable<Tables['ratings']>;

export interface Verdict {
  readonly question: string;
  /** Undefined for the outcome NO_ANSWER. */
  readonly answer: Citation | undefined;
  readonly helpful: boolean;
}

/** A storefront key is public, so what it can add must have an end. */
const maxRatings = 100_000;

function digest(...parts: (string | null)[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 24);
}

export function selectRatings(db: Db, storeId: string) {
  return db.selectFrom('ratings').where('storeId', '=', storeId);
}

async function checkRoom(db: Db, storeId: string): Promise<void> {
  if (!(await selectRatings(db, storeId).select('id').limit(1).offset(maxRatings).executeTakeFirst())) return;
  throw new Fault('TOO_MANY_ITEMS', `The store has its limit of ${maxRatings} rated answers. Delete some of them.`);
}

/** All verdicts on one sentence for one question share a row, whatever the question's case and spacing. */
export async function recordRating(database: ManualDatabase, caller: Caller, verdict: Verdict): Promise<void> {
  const { storeId } = caller;
  const { answer, helpful } = verdict;
  const question = maskPersonalDetails(verdict.question.trim());
  const [documentKey, sentence] = answer ? [answer.document.key, textOf(answer.sentence)] : [null, null];
  const section = (answer && sectionOf(answer.sentence.paragraph)?.text) ?? null;
  // The ids of one question's ratings sort side by side, which the export relies on.
  const id = `${digest(question.normalize().toLowerCase().replace(/\s+/g, ' '))}-${digest(documentKey, sentence)}`;

  await database.write(async (trx) => {
    await lockStore(trx, storeId);
    if (answer && (await findDocument(trx, storeId, answer.document.key))?.id !== answer.document.id)
      throw staleHandle();
    const before = await selectRatings(trx, storeId).selectAll().where('id', '=', id).executeTakeFirst();
    const isStaff = hasRole(caller, 'PARTNER');
    const tally = {
      section,
      helpfulVotes: (before?.helpfulVotes ?? 0) + Number(!isStaff && helpful),
      unhelpfulVotes: (before?.unhelpfulVotes ?? 0) + Number(!isStaff && !helpful),
      staffVerdict: isStaff ? Number(helpful) : (before?.staffVerdict ?? null),
      ratedAt: Date.now(),
    };
    await trx
      .insertInto('ratings')
      .values({ storeId, id, question, documentKey, sentence, ...tally })
      .onConflict((conflict) => conflict.columns(['storeId', 'id']).doUpdateSet(tally))
      .execute();
    if (!before && !isStaff) await checkRoom(trx, storeId);
  });
}

/** The latest rated first. */
export function listRatings(db: Db, storeId: string, limit: number, after?: [number, string]): Promise<Rating[]> {
  const ratings = selectRatings(db, storeId).selectAll().orderBy('ratedAt', 'desc').orderBy('id', 'desc').limit(limit);
  return (
    after ? ratings.where((row) => row(row.refTuple('ratedAt', 'id'), '<', row.tuple(...after))) : ratings
  ).execute();
}

export async function deleteRatings(
  database: ManualDatabase,
  storeId: string,
  ids: readonly string[],
): Promise<number> {
  if (ids.length === 0) return 0;
  return database.write(async (trx) => {
    const deletion = trx.deleteFrom('ratings').where('storeId', '=', storeId).where('id', 'in', ids);
    const { numDeletedRows } = await deletion.executeTakeFirstOrThrow();
    if (numDeletedRows > 0n) await database.noteErasure(trx);
    return Number(numDeletedRows);
  });
}
