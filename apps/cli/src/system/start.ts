import { fileURLToPath } from 'node:url';
import type { Listen, RunningService, Runtime, ServiceName, StartService } from '@answergraph/service';

/** Imported on demand, so that a single service loads only its own code. Each calls only those before it. */
const starters = {
  embedding: async () => (await import('@answergraph/embedding')).startEmbedding,
  nlu: async () => (await import('@answergraph/nlu')).startNlu,
  'document-qa': async () => (await import('@answergraph/document-qa')).startDocumentQa,
  'compatibility-kg': async () => (await import('@answergraph/compatibility-kg')).startCompatibilityKg,
  desk: async () => (await import('@answergraph/desk')).startDesk,
} as const satisfies Record<Exclude<ServiceName, 'gateway'>, () => Promise<StartService>>;

const pageFolders = ['console', 'widget'].map((app) =>
  fileURLToPath(new URL(`../../../${app}/generated/`, import.meta.url)),
);

/** Starts every service in this process and gives the API's URL. Only that port is open to other machines. */
export async function startAll(runtime: Runtime, http: Listen): Promise<string> {
  const running: RunningService[] = [];
  for (const name of Object.keys(starters) as (keyof typeof starters)[])
    running.push(await runtime.start(name, await starters[name]()));
  return (await import('@answergraph/gateway')).serveGateway(runtime, { beside: running, http, pageFolders });
}

export async function startOne(runtime: Runtime, name: ServiceName, http: Listen, grpc: Listen): Promise<string> {
  if (name === 'gateway')
    return (await import('@answergraph/gateway')).serveGateway(runtime, { beside: [], http, grpc, pageFolders });
  return runtime.expose(await runtime.start(name, await starters[name](), grpc), http);
}
