import type { Kysely } from 'kysely';
import { createChangeLogTables, type ChangeLogTables } from './changes/tables.ts';
import { createJobTables, type JobTables } from './jobs/tables.ts';
import type { Migrations } from './migrate.ts';
import { createUploadTables, type UploadTables } from './uploads/tables.ts';

export interface SharedTables extends ChangeLogTables, JobTables, UploadTables {}

export function withSharedMigrations(own: Migrations): Migrations {
  return {
    'shared/change-log': createChangeLogTables,
    'shared/jobs': createJobTables,
    'shared/uploads': createUploadTables,
    ...own,
  };
}

/** Every service's database has these tables, whatever its own type lists. */
export function shared<Tables>(db: Kysely<Tables>): Kysely<SharedTables> {
  return db as unknown as Kysely<SharedTables>;
}
