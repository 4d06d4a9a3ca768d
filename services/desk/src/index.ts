import { CompatibilityServiceService } from '@answergraph/contracts/compatibility/v1/compatibility';
import { EmbeddingServiceService } from '@answergraph/contracts/embedding/v1/embedding';
import { ManualsServiceService } from '@answergraph/contracts/manuals/v1/manuals';
import { ExampleServiceService, ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import { Database, JobRunner, lockStore } from '@answergraph/database';
import type { StartService } from '@answergraph/service';
import { answerResolvers } from './answers/resolvers.ts';
import { recheckJob } from './deciding/recheck-job.ts';
import { recheckKind } from './deciding/recheck-queue.ts';
import type { Desk } from './desk.ts';
import { followFeeds } from './events/feeds.ts';
import { eventResolvers } from './events/resolvers.ts';
import { Tails } from './events/tails.ts';
import { inboxResolvers } from './inbox/resolvers.ts';
import { insightResolvers } from './insights/resolvers.ts';
import { learningResolvers } from './learning/resolvers.ts';
import { teachJob, teachKind } from './learning/teach-job.ts';
import { questionResolvers } from './questions/resolvers.ts';
import { Vectors } from './sameness/vectors.ts';
import { settingsResolvers } from './settings/resolvers.ts';
import { migrations, type Tables } from './tables.ts';
import { webhookResolvers } from './webhooks/resolvers.ts';
import { startSender } from './webhooks/sender.ts';
import { readWebhookSettings } from './webhooks/settings.ts';

export const startDesk: StartService = async (host) => {
  const webhookSettings = readWebhookSettings(host.env);
  const database = await Database.open<Tables>(host, migrations);
  const desk: Desk = {
    database,
    reading: host.connect('nlu', ReadingServiceService),
    examples: host.connect('nlu', ExampleServiceService),
    fitment: host.connect('compatibility-kg', CompatibilityServiceService),
    manuals: host.connect('document-qa', ManualsServiceService),
    vectors: new Vectors(host.connect('embedding', EmbeddingServiceService)),
    async write(storeId, work) {
      const result = await database.write(async (trx) => {
        await lockStore(trx, storeId);
        return work(trx);
      });
      for (const worker of workers) worker.wake();
      return result;
    },
  };
  const tails = new Tails(host, database.query);
  const workers = [
    tails,
    { wake: startSender(host, database.query, webhookSettings) },
    // Two runners, so that an answer never waits to be learned behind a walk through the inbox.
    new JobRunner(host, database, { [teachKind]: teachJob(desk) }, { concurrency: 2 }),
    new JobRunner(host, database, { [recheckKind]: recheckJob(desk) }),
  ];
  followFeeds(host, desk);
  return {
    subgraph: {
      schemaFolder: new URL('../schema/', import.meta.url),
      resolvers: [
        questionResolvers(desk),
        inboxResolvers(desk),
        learningResolvers(desk),
        answerResolvers(desk),
        insightResolvers(desk),
        settingsResolvers(desk),
        eventResolvers(desk, tails),
        webhookResolvers(desk, webhookSettings.targets),
      ],
    },
    notReady: () => database.notReady(),
  };
};
