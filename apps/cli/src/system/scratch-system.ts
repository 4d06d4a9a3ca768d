import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@answergraph/client';
import { KeyIssuer } from '@answergraph/gateway/key-issuer';
import { Runtime, type Environment, type KeyRole } from '@answergraph/service';
import { startAll } from './start.ts';
import { waitUntilReady } from './wait-until-ready.ts';

export interface ScratchSystem extends AsyncDisposable {
  readonly url: string;
  keyOf(store: string, role: KeyRole): Promise<string>;
  clientOf(store: string, role: KeyRole): Promise<Client>;
}

/** The whole system in this process, on a folder that goes with it. It never touches the DATABASE_URL of the environment. */
export async function startScratchSystem(env: Environment = {}): Promise<ScratchSystem> {
  const dataDir = mkdtempSync(join(tmpdir(), 'answergraph-'));
  await using starting = new AsyncDisposableStack();
  starting.defer(() => rmSync(dataDir, { recursive: true, force: true }));
  const runtime = starting.use(
    new Runtime(dataDir, { ANSWERGRAPH_LOG_LEVEL: 'warn', ...process.env, DATABASE_URL: undefined, ...env }),
  );
  const url = await startAll(runtime, { host: '127.0.0.1', port: 0 });
  await waitUntilReady(url, (reason) => console.error(reason));
  const issuer = await KeyIssuer.open(runtime.hostOf('gateway'));
  const keyOf = (store: string, role: KeyRole): Promise<string> => issuer.issue(store, role);
  const started = starting.move();
  return {
    url,
    keyOf,
    clientOf: async (store, role) => new Client({ url, key: await keyOf(store, role) }),
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
}
