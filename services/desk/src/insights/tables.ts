import { required, type MigrationStep } from '@answergraph/database';
import type { QuestionState } from '../generated/resolvers.ts';

export interface InsightTables {
  /** The questions asked in one hour since 1970, by their present state. */
  hourlyCounts: { storeId: string; hour: number; state: QuestionState; count: number };
  /** A question whose item no fact of its product covers yet. */
  unknownItems: { questionId: string; storeId: string; sku: string; name: string; item: string };
}

export const createInsightTables: MigrationStep = async (db, { text, integer }) => {
  await db.schema
    .createTable('hourlyCounts')
    .addColumn('storeId', text, required)
    .addColumn('hour', integer, required)
    .addColumn('state', text, required)
    .addColumn('count', integer, required)
    .addPrimaryKeyConstraint('hourly_counts_key', ['storeId', 'hour', 'state'])
    .execute();
  await db.schema
    .createTable('unknownItems')
    .addColumn('questionId', text, (column) => column.primaryKey().references('questions.id').onDelete('cascade'))
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('name', text, required)
    .addColumn('item', text, required)
    .execute();
  await db.schema.createIndex('unknown_items_by_product').on('unknownItems').columns(['storeId', 'sku']).execute();
  await db.schema.createIndex('unknown_items_by_name').on('unknownItems').columns(['storeId', 'name', 'sku']).execute();
};
