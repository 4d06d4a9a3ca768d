import { JobRunner, uploadRoute, type Database } from '@answergraph/database';
import type { Host, Route, RpcBinding } from '@answergraph/service';
import type { Tables } from '../tables.ts';
import { catalogueRpc } from './catalogue-rpc.ts';
import { importJob, importKind } from './import-job.ts';
import { catalogueResolvers } from './resolvers.ts';
import type { StoreCatalogues } from './store-catalogues.ts';

export { StoreCatalogues } from './store-catalogues.ts';

/** Serves the stores' domains and models, and works through their imports. */
export function serveCatalogues(
  host: Host,
  database: Database<Tables>,
  catalogues: StoreCatalogues,
): { resolvers: object; rpc: RpcBinding; route: Route } {
  const imports = new JobRunner(host, database, { [importKind]: importJob(host, database) });
  return {
    resolvers: catalogueResolvers(database, catalogues, imports),
    rpc: catalogueRpc(database, catalogues),
    route: uploadRoute(database, '/catalogue/uploads'),
  };
}
