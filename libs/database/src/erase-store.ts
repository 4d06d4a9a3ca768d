import { StoreDataServiceService } from '@answergraph/contracts/stores/v1/stores';
import { implement, requireRole, type RpcBinding } from '@answergraph/service';
import { sql, type Kysely } from 'kysely';
import type { Engine } from './columns.ts';
import { markForScrubbing } from './engines/sqlite-scrub.ts';
import { readLayout } from './layout.ts';
import { shared, type SharedTables } from './shared-tables.ts';

const rowsPerStep = 2_000;

/**
 * One short step of deleting a store; true when nothing was left. The store's revision row stays as a mark that bars
 * later writes, and its jobs go first, which takes their leases away.
 */
function eraseSome<Tables>(db: Kysely<Tables>, engine: Engine, storeId: string): Promise<boolean> {
  return shared(db)
    .transaction()
    .execute(async (trx) => {
      await trx
        .insertInto('storeRevisions')
        .values({ storeId, revision: 0, erased: 1 })
        .onConflict((conflict) => conflict.column('storeId').doUpdateSet({ erased: 1 }))
        .execute();
      await trx.deleteFrom('jobs').where('storeId', '=', storeId).execute();
      for (const { name, columns, primaryKey } of (await readLayout<SharedTables>(trx, engine)).reverse()) {
        if (name === 'store_revisions' || !columns.some((column) => column.name === 'store_id')) continue;
        const key = sql.join(primaryKey.map((column) => sql.id(column)));
        const { numAffectedRows } = await sql`
        delete from ${sql.id(name)}
        where (${key}) in (select ${key} from ${sql.id(name)} where store_id = ${storeId} limit ${rowsPerStep})`.execute(
          trx,
        );
        if (numAffectedRows) return false;
      }
      if (engine === 'sqlite') await markForScrubbing(trx);
      return true;
    });
}

export function storeDataRpc<Tables>(db: Kysely<Tables>, engine: Engine): RpcBinding {
  return implement(StoreDataServiceService, {
    async eraseStore({ storeId }, { caller }) {
      requireRole(caller, 'OPERATOR', 'Deleting a store');
      return { done: await eraseSome(db, engine, storeId) };
    },
  });
}

/** The stores whose deletion has begun, for whoever keeps a copy elsewhere. */
export async function erasedStores<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const rows = await shared(db).selectFrom('storeRevisions').select('storeId').where('erased', '=', 1).execute();
  return rows.map(({ storeId }) => storeId);
}
