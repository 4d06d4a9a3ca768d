import { existsSync, statfsSync } from 'node:fs';
import { availableParallelism, freemem } from 'node:os';
import { resolve } from 'node:path';
import { present, type Client } from '@answergraph/client';
import { ProbeServicesDocument, ReadModelsDocument, ReadStoreDocument } from './generated/operations.ts';
import { remoteClient, type StoreOptions } from './system/open-store.ts';

export interface Finding {
  readonly ok: boolean;
  readonly subject: string;
  readonly detail: string;
}

const gigabyte = 2 ** 30;
const inGigabytes = (bytes: number): string => `${(bytes / gigabyte).toFixed(1)} GB`;

/** Adds no store and no data. What it cannot reach is a finding, not an error. */
export async function* diagnose(options: StoreOptions): AsyncGenerator<Finding> {
  const remote = remoteClient(options);
  if (remote) return yield* diagnoseApi(remote);

  const memory = Math.min(freemem(), process.availableMemory());
  const machine = `Node ${process.versions.node}, ${availableParallelism()} cores, ${inGigabytes(memory)} of memory free`;
  yield { ok: memory >= gigabyte, subject: 'machine', detail: `${machine} (1 GB is needed)` };
  const hasData = existsSync(options.data);
  const { bavail, bsize } = statfsSync(hasData ? options.data : '.');
  const folder = `${resolve(options.data)}${hasData ? '' : ' (not made yet)'}, ${inGigabytes(bavail * bsize)} free`;
  yield { ok: bavail * bsize >= gigabyte, subject: 'data folder', detail: folder };

  await using opened = new AsyncDisposableStack();
  try {
    if (hasData || process.env.DATABASE_URL) {
      const { Runtime } = await import('@answergraph/service');
      const { KeyIssuer } = await import('@answergraph/gateway/key-issuer');
      await KeyIssuer.open(opened.use(new Runtime(options.data, process.env)).hostOf('gateway'));
      yield { ok: true, subject: 'database', detail: process.env.DATABASE_URL ? 'PostgreSQL' : 'SQLite' };
    }
    const { startScratchSystem } = await import('./system/scratch-system.ts');
    const system = opened.use(await startScratchSystem({ ANSWERGRAPH_LOG_LEVEL: 'silent' }));
    yield* diagnoseServices(await system.clientOf('doctor', 'PARTNER'));
  } catch (error) {
    yield failure('start', error);
  }
}

async function* diagnoseApi(client: Client): AsyncGenerator<Finding> {
  try {
    const { name, role } = present((await client.request(ReadStoreDocument)).store);
    yield { ok: true, subject: 'gateway', detail: `${client.url}, as ${role.toLowerCase()} of ${name}` };
    yield* diagnoseServices(client);
  } catch (error) {
    yield failure('gateway', error);
  }
}

async function* diagnoseServices(client: Client): AsyncGenerator<Finding> {
  const { data, errors = [] } = await client.send(ProbeServicesDocument);
  for (const alias of Object.keys(present(data))) {
    const error = errors.find(({ path }) => path?.[0] === alias);
    yield { ok: !error, subject: alias.replaceAll('_', '-'), detail: error?.message ?? 'answers' };
  }
  for (const { name, state, error } of (await client.send(ReadModelsDocument)).data?.models ?? []) {
    const detail = error ?? (state === 'NOT_LOADED' ? 'loads on first need' : state.toLowerCase());
    yield { ok: state !== 'FAILED', subject: 'model', detail: `${name}: ${detail}` };
  }
}

function failure(subject: string, error: unknown): Finding {
  return { ok: false, subject, detail: (error as Error).message };
}
