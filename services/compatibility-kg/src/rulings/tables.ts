import { required, type MigrationStep } from '@answergraph/database';
import type { Generated } from 'kysely';

export type RulingAction = 'ENTERED' | 'RETRACTED' | 'CORRECTED' | 'SETTLED';

export interface RulingTables {
  /** What people decided about a product's facts. Only ever added to. */
  rulings: {
    position: Generated<number>;
    storeId: string;
    sku: string;
    action: RulingAction;
    at: number;
    note: string | null;
    /** Withdrawal[], as JSON. */
    withdrawn: string;
    /** A Claim, as JSON. */
    entered: string | null;
  };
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
    .addColumn('withdrawn', text, required)
    .addColumn('entered', text)
    .execute();
  await db.schema.createIndex('rulings_by_product').on('rulings').columns(['storeId', 'sku', 'position']).execute();
  await db.schema.createIndex('rulings_in_order').on('rulings').columns(['storeId', 'position']).execute();
};
