import { required, type MigrationStep } from '@answergraph/database';

export interface EventTables {
  /** How far the desk has followed another service's change log. */
  feedCursors: { storeId: string; service: string; revision: number };
}

export const createEventTables: MigrationStep = (db, { text, integer }) =>
  db.schema
    .createTable('feedCursors')
    .addColumn('storeId', text, required)
    .addColumn('service', text, required)
    .addColumn('revision', integer, required)
    .addPrimaryKeyConstraint('feed_cursors_key', ['storeId', 'service'])
    .execute();
