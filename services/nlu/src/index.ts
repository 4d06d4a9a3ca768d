import { Database } from '@answergraph/database';
import type { StartService } from '@answergraph/service';
import { analysisResolvers } from './analysis/resolvers.ts';
import { serveCatalogues, StoreCatalogues } from './catalogue/index.ts';
import { exampleRpc } from './examples/example-rpc.ts';
import { exampleResolvers } from './examples/resolvers.ts';
import { StoreExamples } from './examples/store-examples.ts';
import { readingRpc } from './reading/reading-rpc.ts';
import { migrations, type Tables } from './tables.ts';
import { textRpc } from './text/text-rpc.ts';

export const startNlu: StartService = async (host) => {
  const database = await Database.open<Tables>(host, migrations);
  const catalogues = new StoreCatalogues(database);
  const catalogue = serveCatalogues(host, database, catalogues);
  const examples = new StoreExamples(database, catalogues);
  return {
    subgraph: {
      schemaFolder: new URL('../schema/', import.meta.url),
      resolvers: [catalogue.resolvers, analysisResolvers(examples), exampleResolvers(examples)],
    },
    rpc: [textRpc, catalogue.rpc, readingRpc(examples), exampleRpc(examples)],
    routes: [catalogue.route],
    notReady: () => database.notReady(),
  };
};
