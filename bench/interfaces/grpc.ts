import { CompatibilityServiceService } from '@answergraph/contracts/compatibility/v1/compatibility';
import { EmbeddingServiceService, Family, Priority } from '@answergraph/contracts/embedding/v1/embedding';
import { ManualsServiceService } from '@answergraph/contracts/manuals/v1/manuals';
import { ReadingServiceService } from '@answergraph/contracts/nlu/v1/reading';
import { Runtime } from '@answergraph/service';
import type { System } from '../start-system.ts';
import { millisOf } from '../timing.ts';
import type { Timers } from './features.ts';

/** Calls as the desk does. */
export async function throughGrpc({ client, data }: System, cleanUp: AsyncDisposableStack): Promise<Timers> {
  const { store } = await client.request<{ store: { id: string } }>('{ store { id } }');
  const caller = { storeId: store.id, role: 'PARTNER' } as const;
  const host = cleanUp.use(new Runtime(data, {})).hostOf('desk');
  const manuals = host.connect('document-qa', ManualsServiceService);
  const fitment = host.connect('compatibility-kg', CompatibilityServiceService);
  const reading = host.connect('nlu', ReadingServiceService);
  const models = host.connect('embedding', EmbeddingServiceService);
  const embedding = { family: Family.ENGLISH, priority: Priority.QUESTION, poolParts: false };
  return {
    ask: ({ aboutManual }) =>
      millisOf(() => manuals.ask(caller, { question: aboutManual, first: 3, includeUncertain: false })),
    compatibility: ({ sku, aboutFit }) =>
      millisOf(() =>
        fitment.checkCompatibility(caller, { sku, item: undefined, question: aboutFit, isRecheck: false }),
      ),
    learn: ({ pair }) => millisOf(() => fitment.learnPairs(caller, { pairs: [pair] })),
    analyse: ({ aboutFit }) => millisOf(() => reading.readQuestion(caller, { text: aboutFit })),
    embed: ({ aboutManual }) =>
      millisOf(() => models.embed(caller, { ...embedding, texts: [{ parts: [aboutManual] }] })),
  };
}
