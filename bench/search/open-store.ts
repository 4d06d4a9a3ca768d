import { startAll, waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { openManuals } from '@answergraph/document-qa/testing';
import { createKey } from '@answergraph/e2e/processes';
import { Runtime } from '@answergraph/service';

export interface OpenStore {
  readonly client: Client;
  readonly manuals: Awaited<ReturnType<typeof openManuals>>;
}

/** Starts the system in this process, and gives a way to open a store both through the API and from inside. */
export async function startInProcess(
  cleanUp: AsyncDisposableStack,
  data: string,
  DATABASE_URL?: string,
): Promise<(name: string) => Promise<OpenStore>> {
  const runtime = cleanUp.use(new Runtime(data, { ANSWERGRAPH_LOG_LEVEL: 'warn', ...process.env, DATABASE_URL }));
  const url = await startAll(runtime, { host: '127.0.0.1', port: 0 });
  await waitUntilReady(url);
  return async (name) => {
    const client = new Client({ url, key: await createKey(data, name, 'admin', { DATABASE_URL }) });
    const { store } = await client.request<{ store: { id: string } }>('{ store { id } }');
    return { client, manuals: await openManuals(runtime.hostOf('document-qa'), { storeId: store.id, role: 'ADMIN' }) };
  };
}
