import { Database, JobRunner, uploadRoute } from '@answergraph/database';
import type { StartService } from '@answergraph/service';
import { createAsk } from './answers/ask.ts';
import { answerResolvers } from './answers/resolvers.ts';
import { answerRpc } from './answers/rpc.ts';
import { conceptResolvers } from './concepts/resolvers.ts';
import { documentResolvers } from './documents/resolvers.ts';
import { ingestJob } from './ingestion/ingest-job.ts';
import { ModelWatch } from './ingestion/model-watch.ts';
import { reindexJob } from './ingestion/reindex-job.ts';
import { ingestionResolvers } from './ingestion/resolvers.ts';
import { sweepJob } from './ingestion/sweep-job.ts';
import { Library } from './library/library.ts';
import { Manuals } from './library/manuals.ts';
import { warmUp } from './library/warm-up.ts';
import { outlineResolvers } from './outline/resolvers.ts';
import { DocumentParser } from './parsing/document-parser.ts';
import { connectPeers } from './peers.ts';
import { ratingsExportRoute } from './ratings/export-ratings.ts';
import { ratingResolvers } from './ratings/resolvers.ts';
import { settingsResolvers } from './settings/resolvers.ts';
import { migrations, type Tables } from './tables.ts';
import { startTypedbCopy } from './typedb/index.ts';

export const startDocumentQa: StartService = async (host) => {
  const database = await Database.open<Tables>(host, migrations);
  const peers = connectPeers(host);
  const manuals = new Manuals(host, database);
  const library = new Library(database, manuals);
  warmUp(host, database, library);
  const parser = new DocumentParser();
  host.onStop(() => parser.close());

  // One manual is read while another is embedded. Upkeep has a runner of its own, so that no new manual waits for it.
  const ingestions = new JobRunner(
    host,
    database,
    { ingest: ingestJob(database, peers, parser, manuals) },
    { concurrency: 2 },
  );
  const upkeep = new JobRunner(
    host,
    database,
    { sweep: sweepJob(database, manuals), reindex: reindexJob(database, peers) },
    { concurrency: 2 },
  );
  const typedbCopy = startTypedbCopy(host, database, manuals);
  const ask = createAsk(library, peers, new ModelWatch(host, database, peers), typedbCopy.tierCandidates);

  return {
    subgraph: {
      schemaFolder: new URL('../schema/', import.meta.url),
      resolvers: [
        answerResolvers(ask),
        documentResolvers(database, upkeep),
        ingestionResolvers(database, ingestions),
        outlineResolvers(manuals),
        conceptResolvers(manuals),
        ratingResolvers(database, manuals),
        typedbCopy.resolvers,
        settingsResolvers(database),
      ],
    },
    rpc: [answerRpc(ask)],
    routes: [uploadRoute(database, '/manuals/uploads'), ratingsExportRoute(database.query, manuals)],
    notReady: () => database.notReady(),
  };
};
