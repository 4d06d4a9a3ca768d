import { waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { createKey, Server, temporaryFolder, type Env } from '@answergraph/e2e/processes';
import { serviceNames, type ServiceName } from '@answergraph/service';

export interface System {
  readonly data: string;
  readonly key: string;
  /** With the partner key of a new store. */
  readonly client: Client;
  /** The gateway's is the last. */
  readonly pids: readonly number[];
  readonly readySeconds: number;
}

/** Real processes with default settings: one, or one for each of `services`. */
export async function startSystem(
  cleanUp: AsyncDisposableStack,
  layout: 'one process' | 'separate services',
  env: Env = {},
  data = temporaryFolder(cleanUp),
  services: readonly ServiceName[] = serviceNames,
): Promise<System> {
  const commands = layout === 'one process' ? [['serve']] : services.map((name) => ['serve', name]);
  const start = performance.now();
  const servers = commands.map((command) => cleanUp.use(new Server([...command, '--data', data, '--port', '0'], env)));
  const urls = await Promise.all(servers.map(({ url }) => url));
  for (const url of urls) await waitUntilReady(url);
  const readySeconds = (performance.now() - start) / 1_000;
  const key = await createKey(data, crypto.randomUUID(), 'partner', env);
  const pids = servers.map(({ child }) => child.pid ?? 0);
  return { data, key, client: new Client({ url: urls.at(-1) ?? '', key, retries: 0 }), pids, readySeconds };
}
