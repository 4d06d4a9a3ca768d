import type { Catalogue } from '@answergraph/domains';
import { sql } from 'kysely';
import { collectByGroup, type Group, type InGroup } from '../graph/by-model.ts';
import { addressOf, type Claim } from '../graph/fact.ts';
import { factsAbout } from '../graph/read-facts.ts';
import type { Withdrawal } from '../graph/withdrawal.ts';
import type { Reader } from '../tables.ts';
import { conflictsAmong, type Conflict } from './conflicts.ts';
import type { Ruling } from './rule.ts';

/** A store, or one of its products. */
export interface Scope {
  readonly storeId: string;
  readonly sku?: string | null | undefined;
}

/** Newest first, from before the position `before`. */
export async function rulingsBefore(
  db: Reader,
  { storeId, sku }: Scope,
  before: number | undefined,
  limit: number,
): Promise<Ruling[]> {
  let query = db.selectFrom('rulings').selectAll().where('storeId', '=', storeId);
  if (sku != null) query = query.where('sku', '=', sku);
  if (before !== undefined) query = query.where('position', '<', before);
  return (await query.orderBy('position', 'desc').limit(limit).execute()).map((row) => ({
    ...row,
    note: row.note ?? undefined,
    pairKey: row.pairKey ?? undefined,
    withdrawn: JSON.parse(row.withdrawn) as Withdrawal[],
    entered: row.entered === null ? undefined : (JSON.parse(row.entered) as Claim),
  }));
}

export async function findConflict(
  db: Reader,
  catalogue: Catalogue,
  storeId: string,
  id: string,
): Promise<Conflict | undefined> {
  const group = addressOf(id);
  return group && (await conflictsIn(db, catalogue, storeId, group)).find((conflict) => conflict.id === id);
}

async function conflictsIn(db: Reader, catalogue: Catalogue, storeId: string, group: Group): Promise<Conflict[]> {
  return conflictsAmong(catalogue, await factsAbout(db, storeId, [group.sku], [group.modelKey]));
}

export function conflictsAfter(
  db: Reader,
  catalogue: Catalogue,
  scope: Scope,
  after: InGroup | undefined,
  limit: number,
): Promise<Conflict[]> {
  return collectByGroup(
    limit,
    after,
    (group, most) => groupsWithYesAndNo(db, scope, group, most),
    (group) => conflictsIn(db, catalogue, scope.storeId, group),
  );
}

function groupsWithYesAndNo(db: Reader, { storeId, sku }: Scope, after: Group, limit: number): Promise<Group[]> {
  const query = selectGroupsWithYesAndNo(db, storeId).where((row) =>
    row(row.refTuple('sku', 'modelKey'), '>', row.tuple(after.sku, after.modelKey)),
  );
  return (sku == null ? query : query.where('sku', '=', sku)).orderBy('sku').orderBy('modelKey').limit(limit).execute();
}

export function selectGroupsWithYesAndNo(db: Reader, storeId: string) {
  return (
    db
      .selectFrom('facts')
      .select(['sku', 'modelKey'])
      .distinct()
      .where('storeId', '=', storeId)
      // A partial index is chosen only for a literal.
      .where('type', '=', sql.lit('NONE'))
      .where((row) =>
        row.exists(
          row
            .selectFrom('facts as other')
            .select('other.position')
            .whereRef('other.storeId', '=', 'facts.storeId')
            .whereRef('other.sku', '=', 'facts.sku')
            .whereRef('other.modelKey', '=', 'facts.modelKey')
            .where('other.type', '!=', 'NONE'),
        ),
      )
  );
}
