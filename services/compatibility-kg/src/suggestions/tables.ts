import { required, type MigrationStep } from '@answergraph/database';

export interface SuggestionTables {
  /** How often shoppers asked about an item that no fact covered. `year` is 0 where none was named. */
  openQuestions: { storeId: string; sku: string; modelKey: string; year: number; times: number };
  /** One row for each year of a dismissed item. */
  dismissedSuggestions: { storeId: string; sku: string; itemKey: string };
}

export const createSuggestionTables: MigrationStep = async (db, { text, integer }) => {
  await db.schema
    .createTable('openQuestions')
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('modelKey', text, required)
    .addColumn('year', integer, required)
    .addColumn('times', integer, required)
    .addPrimaryKeyConstraint('open_questions_key', ['storeId', 'sku', 'modelKey', 'year'])
    .execute();
  await db.schema
    .createIndex('open_questions_by_times')
    .on('openQuestions')
    .columns(['storeId', 'times desc', 'sku'])
    .execute();
  await db.schema
    .createTable('dismissedSuggestions')
    .addColumn('storeId', text, required)
    .addColumn('sku', text, required)
    .addColumn('itemKey', text, required)
    .addPrimaryKeyConstraint('dismissed_suggestions_key', ['storeId', 'sku', 'itemKey'])
    .execute();
};
