import { required, type MigrationStep } from '@answergraph/database';

export interface SettingsTables {
  deskSettings: { storeId: string; approveReplies: number; minConfidence: number };
}

export const createSettingsTables: MigrationStep = (db, { text, integer, real }) =>
  db.schema
    .createTable('deskSettings')
    .addColumn('storeId', text, (column) => column.primaryKey())
    .addColumn('approveReplies', integer, required)
    .addColumn('minConfidence', real, required)
    .execute();
