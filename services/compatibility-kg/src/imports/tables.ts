import { required, type MigrationStep } from '@answergraph/database';
import type { Generated } from 'kysely';

export interface ImportTables {
  /** One for each import job. `report` is null until the file has been read. */
  imports: { position: Generated<number>; storeId: string; jobId: string; report: string | null };
  rejectedRows: { jobId: string; position: number; line: number; sheet: string | null; reason: string };
  /** What the ids of ACES files stand for. `meaning` is JSON: a name, or a base vehicle's year, make and model. */
  vehicleIds: { storeId: string; element: string; id: string; meaning: string };
}

export const createImportTables: MigrationStep = async (db, { text, integer, serial }) => {
  await db.schema
    .createTable('imports')
    .addColumn('position', integer, serial)
    .addColumn('storeId', text, required)
    .addColumn('jobId', text, (column) => column.notNull().unique().references('jobs.id').onDelete('cascade'))
    .addColumn('report', text)
    .execute();
  await db.schema.createIndex('imports_by_store').on('imports').columns(['storeId', 'position']).execute();

  await db.schema
    .createTable('rejectedRows')
    .addColumn('jobId', text, (column) => column.notNull().references('imports.jobId').onDelete('cascade'))
    .addColumn('position', integer, required)
    .addColumn('line', integer, required)
    .addColumn('sheet', text)
    .addColumn('reason', text, required)
    .addPrimaryKeyConstraint('rejected_rows_key', ['jobId', 'position'])
    .execute();

  await db.schema
    .createTable('vehicleIds')
    .addColumn('storeId', text, required)
    .addColumn('element', text, required)
    .addColumn('id', text, required)
    .addColumn('meaning', text, required)
    .addPrimaryKeyConstraint('vehicle_ids_key', ['storeId', 'element', 'id'])
    .execute();
};
