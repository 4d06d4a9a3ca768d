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
import { graphqlEndpoint } from './http/graphql-endpoint.ts';
import { router } from './http/router.ts';
import { startOwnSubgraph } from './own-subgraph.ts';
import { readGatewaySettings } from './settings.ts';

/** Serves the public API and gives its URL. The services in `beside` are called directly, the others over HTTP. */
export async function serveGateway(
  runtime: Runtime,
  beside: readonly RunningService[],
  at: Listen,
  grpc?: Listen,
): Promise<string> {
  const settings = readGatewaySettings(runtime.env);
  const gateway = await runtime.start('gateway', startOwnSubgraph, grpc);
  const local: readonly RunningService[] = [...beside, gateway];

  const links = {} as Record<ServiceName, Link>;
  for (const name of serviceNames) {
    const running = local.find((service) => service.name === name);
    links[name] = running
      ? localLink(running)
      : new (await import('./federation/remote-link.ts')).RemoteLink(name, runtime);
  }
  const log = runtime.log.child({ service: 'gateway' });
  const timeouts = { query: settings.ANSWERGRAPH_QUERY_TIMEOUT_MS, mutation: settings.ANSWERGRAPH_MUTATION_TIMEOUT_MS };
  const supergraph = new Supergraph(links, timeouts, log);

  // Only this process counts: a gateway that left the pool with an absent subgraph would take the others' fields along.
  const notReady = async (): Promise<Fault | undefined> =>
    (await Promise.all(local.map((service) => service.notReady()))).find(Boolean);
  const doorkeeper = new Doorkeeper(gateway.service.authenticator, settings);
  return runtime.listen(
    at,
    router({ doorkeeper, admission: runtime.newAdmission(), graphql: graphqlEndpoint(supergraph), links, log }),
    notReady,
  );
}
