import {
  serviceNames,
  type Fault,
  type Listen,
  type RunningService,
  type Runtime,
  type ServiceName,
} from '@answergraph/service';
import { localLink, type Link } from './federation/link.ts';
import { Supergraph } from './federation/supergraph.ts';
import { Doorkeeper } from './http/doorkeeper.ts';
import { EventStreams } from './http/event-streams.ts';
import { graphqlEndpoint } from './http/graphql-endpoint.ts';
import { staticFiles } from './http/pages.ts';
import { router } from './http/router.ts';
import { startOwnSubgraph } from './own-subgraph.ts';
import { readGatewaySettings } from './settings.ts';

export interface GatewayOptions {
  /** The services in this process, which are called directly; the others are reached over HTTP. */
  readonly beside: readonly RunningService[];
  readonly http: Listen;
  readonly grpc?: Listen;
  /** Static files to serve from the root, each from the first folder that has it. */
  readonly pageFolders: readonly string[];
}

/** Serves the public API and gives its URL. */
export async function serveGateway(
  runtime: Runtime,
  { beside, http, grpc, pageFolders }: GatewayOptions,
): Promise<string> {
  const settings = readGatewaySettings(runtime.env);
  const gateway = await runtime.start('gateway', startOwnSubgraph, grpc);
  const local: readonly RunningService[] = [...beside, gateway];

  const remoteLink = async (name: ServiceName, origins?: readonly string[]): Promise<Link> =>
    new (await import('./federation/remote-link.ts')).RemoteLink(name, runtime, origins);
  const links = {} as Record<ServiceName, Link>;
  for (const name of serviceNames) {
    const running = local.find((service) => service.name === name);
    links[name] = running ? localLink(running) : await remoteLink(name);
  }
  const { ANSWERGRAPH_SPARQL_URL: sparqlOrigins } = settings;
  const owners = new Map([
    ['manuals', links['document-qa']],
    ['fitment', links['compatibility-kg']],
    ['catalogue', links.nlu],
    ['sparql', sparqlOrigins ? await remoteLink('compatibility-kg', sparqlOrigins) : links['compatibility-kg']],
  ]);
  const log = runtime.log.child({ service: 'gateway' });
  const timeouts = { query: settings.ANSWERGRAPH_QUERY_TIMEOUT_MS, mutation: settings.ANSWERGRAPH_MUTATION_TIMEOUT_MS };
  const supergraph = new Supergraph(links, timeouts, log);

  // Only this process counts: a gateway that left the pool with an absent subgraph would take the others' fields along.
  const notReady = async (): Promise<Fault | undefined> =>
    (await Promise.all(local.map((service) => service.notReady()))).find(Boolean);
  const doorkeeper = new Doorkeeper(gateway.service.authenticator, settings);
  const streams = new EventStreams(settings.ANSWERGRAPH_MAX_SUBSCRIPTIONS, runtime.stopping);
  const graphql = graphqlEndpoint(supergraph, streams, doorkeeper);
  return runtime.listen(
    http,
    router({ doorkeeper, admission: runtime.newAdmission(), graphql, owners, sendPage: staticFiles(pageFolders), log }),
    notReady,
  );
}
