import { waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { createKey, Server, temporaryFolder, type Env } from '@answergraph/e2e/processes';
import { serviceNames, type ServiceName } from '@answergraph/service';

export type Layout = 'one process' | 'separate services';

export interface Servers {
  readonly url: string;
  /** The gateway's is the last. */
  readonly pids: readonly number[];
  readonly readySeconds: number;
}

export interface System extends Servers {
  readonly data: string;
  readonly key: string;
  /** With the partner key of a new store. */
  readonly client: Client;
}

/** Real processes with default settings: one, or one for each of `services`. */
export async function startServers(
  cleanUp: AsyncDisposableStack,
  layout: Layout,
  env: Env,
  data: string,
  services: readonly ServiceName[] = serviceNames,
): Promise<Servers> {
  const commands = layout === 'one process' ? [['serve']] : services.map((name) => ['serve', name]);
  const start = performance.now();
  const servers = commands.map((command) => cleanUp.use(new Server([...command, '--data', data, '--port', '0'], env)));
  const urls = await Promise.all(servers.map(({ url }) => url));
  for (const url of urls) await waitUntilReady(url);
  const readySeconds = (performance.now() - start) / 1_000;
  for (const server of servers) server.discardLog();
  return { url: urls.at(-1) ?? '', pids: servers.map(({ child }) => child.pid ?? 0), readySeconds };
}

export async function startSystem(
  cleanUp: AsyncDisposableStack,
  layout: Layout,
  env: Env = {},
  data = temporaryFolder(cleanUp),
  services?: readonly ServiceName[],
): Promise<System> {
  const servers = await startServers(cleanUp, layout, env, data, services);
  const key = await createKey(data, crypto.randomUUID(), 'partner', env);
  return { ...servers, data, key, client: new Client({ url: servers.url, key, retries: 0 }) };
}
