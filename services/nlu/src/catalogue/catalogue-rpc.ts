import { CatalogueServiceService } from '@answergraph/contracts/nlu/v1/catalogue';
import { lockStore, type Database } from '@answergraph/database';
import { catalogueModelSchema } from '@answergraph/domains';
import { checkCount, implement, requireRole, type RpcBinding } from '@answergraph/service';
import type { Tables } from '../tables.ts';
import { catalogueRevision } from './additions.ts';
import type { StoreCatalogues } from './store-catalogues.ts';
import { domainNames } from './write-domains.ts';
import { addModels, maxModelsPerCall } from './write-models.ts';

export function catalogueRpc(database: Database<Tables>, catalogues: StoreCatalogues): RpcBinding {
  return implement(CatalogueServiceService, {
    async getCatalogue({ knownRevision }, { caller }) {
      const { revision, domains, models } = await catalogues.additionsOf(caller.storeId);
      if (revision === knownRevision) return { revision, domains: [], models: [] };
      return { revision, domains: domains.map((domain) => JSON.stringify(domain)), models: [...models] };
    },
    addModels(request, { caller }) {
      requireRole(caller, 'PARTNER', 'AddModels');
      const { storeId } = caller;
      const models = checkCount(request.models, maxModelsPerCall, ['models']).flatMap(
        (model) => catalogueModelSchema.safeParse(model).data ?? [],
      );
      return database.write(async (trx) => {
        await lockStore(trx, storeId);
        const known = await domainNames(trx, storeId);
        await addModels(
          trx,
          storeId,
          models.filter(({ domain }) => known.includes(domain)),
        );
        return { revision: await catalogueRevision(trx, storeId) };
      });
    },
  });
}
