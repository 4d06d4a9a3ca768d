import type { Generated } from 'kysely';
import { required } from '../columns.ts';
import type { MigrationStep } from '../migrate.ts';

export interface ChangeLogTables {
  storeRevisions: { storeId: string; revision: number; erased: Generated<number> };
  changes: { storeId: string; revision: number; kind: string; subject: string; at: number };
}

export const createChangeLogTables: MigrationStep = async (db, { text, integer }) => {
  await db.schema
    .createTable('storeRevisions')
    .addColumn('storeId', text, (column) => column.primaryKey())
    .addColumn('revision', integer, required)
    .addColumn('erased', integer, (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .createTable('changes')
    .addColumn('storeId', text, required)
    .addColumn('revision', integer, required)
    .addColumn('kind', text, required)
    .addColumn('subject', text, required)
    .addColumn('at', integer, required)
    .addPrimaryKeyConstraint('changes_key', ['storeId', 'revision'])
    .execute();
};
