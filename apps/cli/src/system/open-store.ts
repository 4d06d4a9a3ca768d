import { Client } from '@answergraph/client';
import { Fault } from '@answergraph/service/fault';

export interface StoreOptions {
  readonly data: string;
  readonly store?: string;
  readonly url?: string;
  readonly key?: string;
}

export interface Needs {
  /** A command that adds data makes the store if there is none. */
  readonly adds?: boolean;
  readonly models?: boolean;
}

export function remoteClient({ url, key }: Pick<StoreOptions, 'url' | 'key'>): Client | undefined {
  if (url === undefined) return undefined;
  if (!URL.canParse(url) || !/^https?:/.test(url))
    throw new Fault('INVALID_INPUT', `--url must start with http:// or https://, and "${url}" does not.`);
  if (!key) throw new Fault('INVALID_INPUT', '--url needs --key or ANSWERGRAPH_KEY.');
  return new Client({ url, key });
}

/** Runs `work` on the store that the options name: behind a URL, or in a data folder. */
export async function withStore<Result>(
  options: StoreOptions,
  needs: Needs,
  work: (client: Client) => Promise<Result>,
): Promise<Result> {
  const remote = remoteClient(options);
  if (remote) return work(remote);
  await using opened = new AsyncDisposableStack();
  const { openLocalStore } = await import('./local-store.ts');
  return await work(await openLocalStore(options, needs, opened));
}
