import { watchQueue, type StartService } from '@answergraph/service';
import { createFamilies, modelsOf, whyFamilyNotReady } from './models/families.ts';
import { modelResolvers } from './models/resolvers.ts';
import { ModelPool } from './pool/model-pool.ts';
import { embeddingRpc } from './rpc.ts';
import { openModelCache, readEmbeddingSettings } from './settings.ts';

export const startEmbedding: StartService = async (host) => {
  const { log } = host;
  const settings = readEmbeddingSettings(host.env);
  const { ANSWERGRAPH_MODEL_CACHE: cacheFolder, ANSWERGRAPH_MODEL_PROCESSES: mostProcesses } = settings;
  log.info({ mostProcesses, cacheFolder }, 'starting the models');

  const pool = new ModelPool(mostProcesses, log);
  for (const lane of ['urgent', 'background'] as const) watchQueue(host, lane, () => pool.waitingTexts(lane));
  const stopping = new AbortController();
  const families = createFamilies(settings, {
    cache: openModelCache(settings),
    processes: pool.processes,
    log,
    stopping: stopping.signal,
  });
  const models = modelsOf(families.ENGLISH, families.MULTILINGUAL);
  host.onStop(async () => {
    stopping.abort();
    await Promise.all([pool.processes.stop(), ...models.map((model) => model.stopped())]);
  });
  for (const model of modelsOf(families.ENGLISH)) model.start();

  return {
    subgraph: { schemaFolder: new URL('../schema/', import.meta.url), resolvers: [modelResolvers(models)] },
    rpc: [embeddingRpc(families, pool)],
    notReady() {
      const fault = whyFamilyNotReady(families.ENGLISH);
      if (fault) throw fault;
      return undefined;
    },
  };
};
