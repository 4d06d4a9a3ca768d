import type { Kysely } from 'kysely';
import type { ChangeLogTables } from './changes/tables.ts';
import type { JobTables } from './jobs/tables.ts';
import type { UploadTables } from './uploads/tables.ts';

export interface SharedTables extends ChangeLogTables, JobTables, UploadTables {}

/** Every service's database has these tables, whatever its own type lists. */
export function shared<Tables>(db: Kysely<Tables>): Kysely<SharedTables> {
  return db as unknown as Kysely<SharedTables>;
}
