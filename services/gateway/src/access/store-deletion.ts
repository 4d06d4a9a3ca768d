import { StoreDataServiceService } from '@answergraph/contracts/stores/v1/stores';
import { enqueueJob, JobRunner, lockStore, type Database } from '@answergraph/database';
import { Fault, operator, serviceNames, type Host } from '@answergraph/service';
import { findStore } from './stores.ts';
import type { AccessTables, StoreRow } from './tables.ts';

const servicesWithData = serviceNames.filter((name) => name !== 'gateway' && name !== 'embedding');
const jobKind = 'delete-store';

/** Starts the runner that sees deletions through, and gives the function that asks for one. */
export function startStoreDeletion(host: Host, database: Database<AccessTables>): (id: string) => Promise<StoreRow> {
  const services = servicesWithData.map((name) => host.connect(name, StoreDataServiceService));
  const runner = new JobRunner(host, database, {
    async [jobKind]({ job: { subject: storeId }, signal, finish }) {
      // A service that is down delays the end, but not the other services' part.
      const outcomes = await Promise.allSettled(
        services.map(async (service) => {
          while (!(await service.eraseStore(operator, { storeId }, { signal, timeoutMillis: 60_000 })).done);
        }),
      );
      const failure = outcomes.find((outcome) => outcome.status === 'rejected');
      if (failure) throw new Fault('SERVICE_UNAVAILABLE', 'A service has yet to confirm.', { cause: failure.reason });
      await finish(async (trx) => {
        await trx.deleteFrom('keys').where('storeId', '=', storeId).execute();
        await trx.deleteFrom('stores').where('id', '=', storeId).execute();
        await database.noteErasure(trx);
      });
    },
  });

  return async (id) => {
    const deleting = await database.write(async (trx): Promise<StoreRow> => {
      await lockStore(trx, operator.storeId);
      const store = await findStore(trx, id);
      if (!store) throw new Fault('NOT_FOUND', 'There is no store with that id.', { field: ['id'] });
      if (store.state === 'ACTIVE') {
        await trx.updateTable('stores').set({ state: 'DELETING' }).where('id', '=', id).execute();
        await enqueueJob(trx, { storeId: operator.storeId, kind: jobKind, subject: id, payload: null });
      }
      return { ...store, state: 'DELETING' };
    });
    runner.wake();
    return deleting;
  };
}
