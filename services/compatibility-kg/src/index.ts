import { CatalogueServiceService } from '@answergraph/contracts/nlu/v1/catalogue';
import { ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import { Database, uploadRoute } from '@answergraph/database';
import type { StartService } from '@answergraph/service';
import { browsingResolvers } from './browsing/resolvers.ts';
import { Catalogues } from './catalogue/catalogues.ts';
import type { Graph } from './graph.ts';
import { factResolvers } from './graph/resolvers.ts';
import { importResolvers } from './imports/resolvers.ts';
import { startImportJobs } from './imports/start-jobs.ts';
import { learningResolvers } from './learning/resolvers.ts';
import { exportRoute } from './lists/export.ts';
import { listResolvers } from './lists/resolvers.ts';
import { productResolvers } from './products/resolvers.ts';
import { compatibilityRpc } from './rpc.ts';
import { rulingResolvers } from './rulings/resolvers.ts';
import { settingsResolvers } from './settings/resolvers.ts';
import { migrations, type Tables } from './tables.ts';
import { verdictResolvers } from './verdict/resolvers.ts';

export const startCompatibilityKg: StartService = async (host) => {
  const database = await Database.open<Tables>(host, migrations);
  const graph: Graph = {
    database,
    catalogues: new Catalogues(host.connect('nlu', CatalogueServiceService)),
    reading: host.connect('nlu', ReadingServiceService),
  };
  const jobs = startImportJobs(host, graph);
  const wakeJobs = (): void => jobs.wake();
  return {
    subgraph: {
      schemaFolder: new URL('../schema/', import.meta.url),
      resolvers: [
        productResolvers(graph),
        factResolvers(graph),
        learningResolvers(graph),
        verdictResolvers(graph),
        browsingResolvers(graph),
        rulingResolvers(graph),
        settingsResolvers(graph),
        importResolvers(graph, wakeJobs),
        listResolvers(graph, wakeJobs),
      ],
    },
    rpc: [compatibilityRpc(graph)],
    routes: [uploadRoute(database, '/fitment/uploads'), exportRoute(graph)],
    notReady: () => database.notReady(),
  };
};
