export { inBatches, inInsertBatches } from './batches.ts';
export {
  changesAfter,
  lockStore,
  recordChanges,
  revisionOf,
  storeRevisions,
  type Change,
} from './changes/change-log.ts';
export { StoreCopies, type CopyMaker } from './changes/store-copies.ts';
export { required, type Engine } from './columns.ts';
export { Database } from './database.ts';
export { erasedStores } from './erase-store.ts';
export { JobRunner, type JobHandler, type JobRun } from './jobs/job-runner.ts';
export { cancelJobs, enqueueJob, findJob, listJobs, type Job } from './jobs/jobs.ts';
export type { Migrations, MigrationStep } from './migrate.ts';
export { enqueueFileJob, type FileInput } from './uploads/file-job.ts';
export { readJobFile, uploadRoute } from './uploads/uploads.ts';
