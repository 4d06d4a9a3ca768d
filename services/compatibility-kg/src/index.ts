import { CatalogueServiceService } from '@answergraph/contracts/nlu/v1/catalogue';
import { ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import { Database, type JobRunner, uploadRoute } from '@answergraph/database';
import { readSettings, repeat, type Host, type StartService } from '@answergraph/service';
import { z } from 'zod';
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
import { rdfRoutes } from './rdf/routes.ts';
import { compatibilityRpc } from './rpc.ts';
import { rulingResolvers } from './rulings/resolvers.ts';
import { announceConflicts } from './rulings/watch-conflicts.ts';
import { settingsResolvers } from './settings/resolvers.ts';
import { settingsReader } from './settings/settings.ts';
import { OpenQuestions } from './suggestions/open-questions.ts';
import { suggestionResolvers } from './suggestions/resolvers.ts';
import { migrations, type Tables } from './tables.ts';
import { verdictResolvers } from './verdict/resolvers.ts';

export const startCompatibilityKg: StartService = async (host) => {
  const database = await Database.open<Tables>(host, migrations);
  const graph: Graph = {
    database,
    catalogues: new Catalogues(host.connect('nlu', CatalogueServiceService)),
    settingsOf: settingsReader(database.query),
    openQuestions: new OpenQuestions(database),
    reading: host.connect('nlu', ReadingServiceService),
  };
  const settings = readSettings(host.env, { ANSWERGRAPH_SPARQL_ONLY: z.stringbool().default(false) });
  const jobs = settings.ANSWERGRAPH_SPARQL_ONLY ? undefined : startBackgroundWork(host, graph);
  const wakeJobs = (): void => jobs?.wake();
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
        suggestionResolvers(graph),
        importResolvers(graph, wakeJobs),
        listResolvers(graph, wakeJobs),
      ],
    },
    rpc: [compatibilityRpc(graph)],
    routes: [uploadRoute(database, '/fitment/uploads'), exportRoute(graph), ...rdfRoutes(host, graph)],
    notReady: () => database.notReady(),
  };
};

function startBackgroundWork(host: Host, graph: Graph): JobRunner<Tables> {
  host.onStop(() =>
    graph.openQuestions.save().catch(() => host.log.warn('the latest open questions were not counted')),
  );
  repeat(host, 'count open questions', 5_000, () => graph.openQuestions.save());
  repeat(host, 'announce conflicts', 500, (stop) => announceConflicts(graph, stop));
  return startImportJobs(host, graph);
}
