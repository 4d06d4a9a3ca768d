import {
  readSettings,
  serviceNames,
  type Host,
  type Listen,
  type RunningService,
  type Runtime,
  type Service,
  type ServiceName,
} from '@answergraph/service';
import { z } from 'zod';
import { Authenticator } from './access/authenticator.ts';
import { accessResolvers } from './access/resolvers.ts';
import { openAccessDatabase } from './access/tables.ts';
import { localLink, type Link } from './federation/link.ts';
import { Supergraph } from './federation/supergraph.ts';
import { graphqlEndpoint } from './http/graphql-endpoint.ts';
import { router } from './http/router.ts';
import { productResolvers } from './product.ts';

const millis = z.coerce.number().int().min(1).max(3_600_000);
const gatewaySettings = {
  ANSWERGRAPH_QUERY_TIMEOUT_MS: millis.default(15_000),
  ANSWERGRAPH_MUTATION_TIMEOUT_MS: millis.default(120_000),
};

/** Serves the public API and gives its URL. The services in `beside` are called directly, the others over HTTP. */
export async function serveGateway(
  runtime: Runtime,
  beside: readonly RunningService[],
  at: Listen,
  grpc?: Listen,
): Promise<string> {
  const settings = readSettings(runtime.env, gatewaySettings);
  const gateway = await runtime.start('gateway', startOwnSubgraph, grpc);
  const local: readonly RunningService[] = [...beside, gateway];

  const links = {} as Record<ServiceName, Link>;
  for (const name of serviceNames) {
    const running = local.find((service) => service.name === name);
    links[name] = running
      ? localLink(running)
      : new (await import('./federation/remote-link.ts')).RemoteLink(name, runtime);
  }
  const timeouts = { query: settings.ANSWERGRAPH_QUERY_TIMEOUT_MS, mutation: settings.ANSWERGRAPH_MUTATION_TIMEOUT_MS };
  const supergraph = new Supergraph(links, timeouts, runtime.log.child({ service: 'gateway' }));

  // Only this process counts: a gateway that left the pool with an absent subgraph would take the others' fields along.
  const notReady = async (): Promise<string | undefined> =>
    (await Promise.all(local.map((service) => service.notReady()))).find(Boolean);
  return runtime.listen(at, router(gateway.service.authenticator, graphqlEndpoint(supergraph), links), notReady);
}

async function startOwnSubgraph(host: Host): Promise<Service & { readonly authenticator: Authenticator }> {
  const database = await openAccessDatabase(host);
  const authenticator = new Authenticator(database.query);
  return {
    authenticator,
    subgraph: {
      schemaFolder: new URL('../schema/', import.meta.url),
      resolvers: [accessResolvers(database, authenticator), productResolvers],
    },
    notReady: () => database.notReady(),
  };
}
