import type { Generated } from 'kysely';
import { required } from '../columns.ts';
import type { MigrationStep } from '../migrate.ts';

export type JobState = 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED';

export interface JobTables {
  jobs: {
    position: Generated<number>;
    id: string;
    storeId: string;
    kind: string;
    subject: string;
    payload: string;
    result: string | null;
    state: JobState;
    progress: number;
    error: string | null;
    errorCode: string | null;
    /** Tries that ended in a crash or an unforeseen error. */
    mishaps: number;
    lease: string | null;
    /** When a queued job may start, or a running job's lease ends. */
    dueAt: number;
    createdAt: number;
  };
}

export const createJobTables: MigrationStep = async (db, { text, integer, real, serial }) => {
  await db.schema
    .createTable('jobs')
    .addColumn('position', integer, serial)
    .addColumn('id', text, (column) => column.notNull().unique())
    .addColumn('storeId', text, required)
    .addColumn('kind', text, required)
    .addColumn('subject', text, required)
    .addColumn('payload', text, required)
    .addColumn('result', text)
    .addColumn('state', text, required)
    .addColumn('progress', real, required)
    .addColumn('error', text)
    .addColumn('errorCode', text)
    .addColumn('mishaps', integer, required)
    .addColumn('lease', text)
    .addColumn('dueAt', integer, required)
    .addColumn('createdAt', integer, required)
    .execute();
  await db.schema.createIndex('jobs_by_state').on('jobs').columns(['state', 'storeId']).execute();
  await db.schema.createIndex('jobs_by_subject').on('jobs').columns(['storeId', 'subject', 'state']).execute();
};
