import { ChangeLogServiceService } from '@answergraph/contracts/stores/v1/stores';
import { implement, requireRole, type RpcBinding } from '@answergraph/service';
import type { Kysely } from 'kysely';
import { shared } from '../shared-tables.ts';
import { changesAfter, storeRevisions } from './change-log.ts';

const changesPerCall = 500;

export function changeLogRpc<Tables>(db: Kysely<Tables>): RpcBinding {
  return implement(ChangeLogServiceService, {
    async listRevisions(_, { caller }) {
      requireRole(caller, 'OPERATOR', "Listing the stores' revisions");
      return { revisions: Object.fromEntries(await storeRevisions(db)) };
    },

    async listChanges({ afterRevision }, { caller }) {
      requireRole(caller, 'PARTNER', 'Reading the change log');
      const changes = await changesAfter(db, caller.storeId, afterRevision, changesPerCall);
      const jobIds = changes.filter(({ kind }) => kind === 'job.finished').map(({ subject }) => subject);
      const rows =
        jobIds.length === 0
          ? []
          : await shared(db)
              .selectFrom('jobs')
              .select(['id', 'kind', 'subject', 'error', 'errorCode'])
              .where('id', 'in', jobIds)
              .execute();
      const jobs = new Map(
        rows.map((job) => [job.id, { ...job, error: job.error ?? undefined, errorCode: job.errorCode ?? undefined }]),
      );
      return { changes: changes.map((change) => ({ ...change, job: jobs.get(change.subject) })) };
    },
  });
}
