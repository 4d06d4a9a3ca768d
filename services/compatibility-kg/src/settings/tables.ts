import { required, type MigrationStep } from '@answergraph/database';
import type { Flag } from '../graph/tables.ts';

export interface SettingsTables {
  fitmentSettings: { storeId: string; minConfidence: number; language: string; shareFacts: Flag };
}

export const createSettingsTables: MigrationStep = (db, { text, integer, real }) =>
  db.schema
    .createTable('fitmentSettings')
    .addColumn('storeId', text, (column) => column.primaryKey())
    .addColumn('minConfidence', real, required)
    .addColumn('language', text, required)
    .addColumn('shareFacts', integer, required)
    .execute();
