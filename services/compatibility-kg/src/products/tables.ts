import { required, type MigrationStep } from '@answergraph/database';
import type { Flag } from '../graph/tables.ts';

export interface ProductTables {
  /** A product needs no row to have facts; without one it is active and has no title. */
  products: {
    storeId: string;
    sku: string;
    title: string | null;
    gtin: string | null;
    /** The GTIN in 14 digits, when its check digit is right and it names one product worldwide. */
    gtinKey: string | null;
    category: string | null;
    categoryKey: string | null;
    active: Flag;
  };
}

export const createProductTables: MigrationStep = async (db, { text, integer }) => {
  await db.schema
    .createTable('products')
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('title', text)
    .addColumn('gtin', text)
    .addColumn('gtinKey', text)
    .addColumn('category', text)
    .addColumn('categoryKey', text)
    .addColumn('active', integer, required)
    .addPrimaryKeyConstraint('products_key', ['storeId', 'sku'])
    .execute();
  await db.schema.createIndex('products_by_gtin').on('products').column('gtinKey').execute();
  await db.schema
    .createIndex('products_by_category')
    .on('products')
    .columns(['storeId', 'categoryKey', 'sku'])
    .execute();
};
