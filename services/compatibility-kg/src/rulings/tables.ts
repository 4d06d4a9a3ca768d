import { required, type MigrationStep } from '@answergraph/database';
import type { Generated } from 'kysely';

export type RulingAction = 'ENTERED' | 'RETRACTED' | 'CORRECTED' | 'SETTLED';

export interface RulingTables {
  /** What people decided about a product's facts. Only erasing a pair changes an entry. */
  rulings: {
    position: Generated<number>;
    storeId: string;
    sku: string;
    action: RulingAction;
    at: number;
    note: string | null;
    /** Set when it corrects what a pair taught. */
    pairKey: string | null;
    /** Withdrawal[], as JSON. */
    withdrawn: string;
    /** A Claim, as JSON. */
    entered: string | null;
  };
  /** The conflicts that the change log has told of, and that still stood at the revision in `conflictWatches`. */
  knownConflicts: { storeId: string; sku: string; id: string };
  conflictWatches: { storeId: string; revision: number };
}

export const createRulingTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('rulings')
    .addColumn('position', integer, serial)
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('action', text, required)
    .addColumn('at', integer, required)
    .addColumn('note', text)
    .addColumn('pairKey', text)
    .addColumn('withdrawn', text, required)
    .addColumn('entered', text)
    .execute();
  await db.schema.createIndex('rulings_by_product').on('rulings').columns(['storeId', 'sku', 'position']).execute();
  await db.schema.createIndex('rulings_in_order').on('rulings').columns(['storeId', 'position']).execute();

  await db.schema
    .createTable('knownConflicts')
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('id', text, required)
    .addPrimaryKeyConstraint('known_conflicts_key', ['storeId', 'sku', 'id'])
    .execute();
  await db.schema
    .createTable('conflictWatches')
    .addColumn('storeId', text, (column) => column.primaryKey())
    .addColumn('revision', integer, required)
    .execute();
};
