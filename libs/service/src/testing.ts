import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Caller, Role } from './caller.ts';
import { Runtime } from './runtime.ts';
import type { Environment } from './settings.ts';

/** A runtime on a data folder of its own, which goes when the runtime is disposed. */
export function createTestRuntime(env: Environment = {}): Runtime {
  const dataDir = mkdtempSync(join(tmpdir(), 'answergraph-test-'));
  const runtime = new Runtime(dataDir, {
    ...process.env,
    DATABASE_URL: undefined,
    ANSWERGRAPH_LOG_LEVEL: 'error',
    ...env,
  });
  runtime.onStop(() => rmSync(dataDir, { recursive: true, force: true }));
  return runtime;
}

/** A caller of a store that nothing else uses. */
export function newCaller(role: Role = 'ADMIN'): Caller {
  return { storeId: randomUUID(), role };
}
