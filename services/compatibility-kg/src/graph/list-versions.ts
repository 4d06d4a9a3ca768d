import { recordChanges } from '@answergraph/database';
import type { Reader, Writer } from '../tables.ts';
import type { Origin } from './fact.ts';
import { originColumns } from './tables.ts';

/** A version whose facts nobody sees until it is published. */
export function beginListVersion(trx: Writer, storeId: string, key: string): Promise<Origin> {
  return trx
    .insertInto('origins')
    .values({ storeId, source: 'LIST', key, live: 0, statedAt: Date.now() })
    .returning(originColumns)
    .executeTakeFirstOrThrow();
}

export function liveListVersion(db: Reader, storeId: string, key: string): Promise<Origin | undefined> {
  return selectVersions(db, storeId, key).where('live', '=', 1).executeTakeFirst();
}

/** Puts `version` in the place of the list's live version, in one step. Without a version, the list is withdrawn. */
export async function switchListVersion(
  trx: Writer,
  storeId: string,
  key: string,
  version: Origin | undefined,
): Promise<void> {
  const versions = trx.updateTable('origins').where('storeId', '=', storeId).where('source', '=', 'LIST');
  await versions.set({ live: 0 }).where('key', '=', key).execute();
  if (version) await versions.set({ live: 1 }).where('id', '=', version.id).execute();
  await recordChanges(trx, storeId, [{ kind: 'list.changed', subject: key }]);
}

/**
 * Deletes up to `limit` facts of a list's versions that are not live, and says whether to call again.
 * That includes a version being written, so it must not run beside an import of the same list.
 */
export async function sweepListVersions(trx: Writer, storeId: string, key: string, limit: number): Promise<boolean> {
  const stale = await selectVersions(trx, storeId, key).where('live', '=', 0).limit(1).executeTakeFirst();
  if (!stale) return false;
  const some = trx.selectFrom('facts').select('position').where('originId', '=', stale.id).limit(limit);
  const { numDeletedRows } = await trx.deleteFrom('facts').where('position', 'in', some).executeTakeFirstOrThrow();
  if (numDeletedRows < limit) await trx.deleteFrom('origins').where('id', '=', stale.id).execute();
  return true;
}

function selectVersions(db: Reader, storeId: string, key: string) {
  return db
    .selectFrom('origins')
    .select(originColumns)
    .where('storeId', '=', storeId)
    .where('source', '=', 'LIST')
    .where('key', '=', key);
}
