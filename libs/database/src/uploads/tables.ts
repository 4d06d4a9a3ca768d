import { required } from '../columns.ts';
import type { MigrationStep } from '../migrate.ts';

export interface UploadTables {
  /** `size` is null until the last chunk is in. `jobId` is null until a job takes the upload. */
  uploads: { id: string; storeId: string; size: number | null; jobId: string | null; createdAt: number };
  uploadChunks: { uploadId: string; position: number; bytes: Buffer };
}

export const createUploadTables: MigrationStep = async (db, { text, integer, bytes }) => {
  await db.schema
    .createTable('uploads')
    .addColumn('id', text, (column) => column.primaryKey())
    .addColumn('storeId', text, required)
    .addColumn('size', integer)
    .addColumn('jobId', text)
    .addColumn('createdAt', integer, required)
    .execute();
  await db.schema.createIndex('uploads_by_job').on('uploads').column('jobId').execute();
  await db.schema
    .createTable('uploadChunks')
    .addColumn('uploadId', text, (column) => column.notNull().references('uploads.id').onDelete('cascade'))
    .addColumn('position', integer, required)
    .addColumn('bytes', bytes, required)
    .addPrimaryKeyConstraint('upload_chunks_key', ['uploadId', 'position'])
    .execute();
};
