import { existsSync } from 'node:fs';
import { Client } from '@answergraph/client';
import { KeyIssuer } from '@answergraph/gateway/key-issuer';
import { Fault, Runtime } from '@answergraph/service';
import { ReadStoreDocument } from '../generated/operations.ts';
import type { Needs, StoreOptions } from './open-store.ts';
import { startAll } from './start.ts';
import { waitUntilReady } from './wait-until-ready.ts';

const firstStoreName = 'my-shop';

/** Reaches a data folder through the server that runs on it or, when none does, through one in this process. */
export async function openLocalStore(
  { data, store: named }: StoreOptions,
  needs: Needs,
  opened: AsyncDisposableStack,
): Promise<Client> {
  const missing = new Fault(
    'NOT_FOUND',
    `There is no store${named ? ` "${named}"` : ''} in ${data}. Check --data and --store, or give --url.`,
  );
  if (!needs.adds && !process.env.DATABASE_URL && !existsSync(data)) throw missing;
  const runtime = opened.use(new Runtime(data, { ANSWERGRAPH_LOG_LEVEL: 'error', ...process.env }));
  const issuer = await KeyIssuer.open(runtime.hostOf('gateway'));
  const store = (await issuer.find(named)) ?? (needs.adds ? (named ?? firstStoreName) : undefined);
  if (store === undefined) throw missing;

  const client = async (url: string): Promise<Client> => {
    if (needs.models) await waitUntilReady(url, (reason) => console.error(reason));
    return new Client({ url, key: opened.use(await issuer.lend(store)).secret });
  };
  const { url } = runtime.directory.published('gateway');
  if (url && (await servesFolder(url, issuer, store))) return client(url);
  return client(await startAll(runtime, { host: '127.0.0.1', port: 0 }));
}

/** The server may be gone, and its port another's by now. Only a gateway on this folder knows a key made just now. */
async function servesFolder(url: string, issuer: KeyIssuer, store: string): Promise<boolean> {
  await using probe = await issuer.lend(store);
  const client = new Client({ url, key: probe.secret, retries: 0 });
  return await client.request(ReadStoreDocument, {}, { signal: AbortSignal.timeout(5_000) }).then(
    () => true,
    () => false,
  );
}
