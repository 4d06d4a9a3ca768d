import { randomUUID } from 'node:crypto';
import { startScratchSystem, type ScratchSystem } from '@answergraph/cli';
import type { Client } from '@answergraph/client';
import { testEngines, type TestEngine } from '@answergraph/database/testing';
import { afterAll, beforeAll } from 'vitest';

export interface Shop {
  readonly admin: Client;
  readonly partner: Client;
  readonly storefront: Client;
}

export interface TestSystem {
  readonly url: string;
  keyOf: ScratchSystem['keyOf'];
  /** A store that nothing else uses, with a client for each role. */
  newShop(): Promise<Shop>;
}

/** Runs all services in the test's process, on real models, for the length of the enclosing suite. */
export function useSystem(engine: TestEngine = testEngines[0]!, env: Record<string, string> = {}): TestSystem {
  const started = new AsyncDisposableStack();
  let system: ScratchSystem;
  beforeAll(async () => {
    const database = started.use(await engine.create());
    system = started.use(await startScratchSystem({ ...database.env, ...env }));
  });
  afterAll(() => started.disposeAsync());
  return {
    get url() {
      return system.url;
    },
    keyOf: (store, role) => system.keyOf(store, role),
    async newShop() {
      const store = randomUUID();
      return {
        admin: await system.clientOf(store, 'ADMIN'),
        partner: await system.clientOf(store, 'PARTNER'),
        storefront: await system.clientOf(store, 'STOREFRONT'),
      };
    },
  };
}

/** Queues a Markdown manual and gives the id of its ingestion. */
export async function sendManual(client: Client, key: string, text: string, more: object = {}): Promise<string> {
  const { ingestDocument } = await client.request<any>(
    `mutation ($input: IngestDocumentInput!) { ingestDocument(input: $input) { ingestion { id } userErrors { code message } } }`,
    { input: { key, file: { name: 'manual.md', text }, ...more } },
  );
  return ingestDocument.ingestion.id;
}

export async function addManual(client: Client, key: string, text: string, more: object = {}): Promise<void> {
  await client.waitForIngestion(await sendManual(client, key, text, more));
}
