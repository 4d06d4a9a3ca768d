import { Database } from '@answergraph/database';
import type { StartService } from '@answergraph/service';
import { serveCatalogues, StoreCatalogues } from './catalogue/index.ts';
import { readingRpc } from './reading/reading-rpc.ts';
import { migrations, type Tables } from './tables.ts';
import { textRpc } from './text/index.ts';

export const startNlu: StartService = async (host) => {
  const database = await Database.open<Tables>(host, migrations);
  const catalogues = new StoreCatalogues(database);
  const catalogue = serveCatalogues(host, database, catalogues);
  return {
    subgraph: { schemaFolder: new URL('../schema/', import.meta.url), resolvers: [catalogue.resolvers] },
    rpc: [textRpc, catalogue.rpc, readingRpc(catalogues)],
    routes: [catalogue.route],
    notReady: () => database.notReady(),
  };
};
