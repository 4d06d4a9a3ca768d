import type { SubgraphDefinition } from './graphql/subgraph.ts';
import type { Route } from './http/route.ts';
import type { Log } from './log.ts';
import type { RpcClient } from './rpc/client.ts';
import type { RpcDefinition } from './rpc/definition.ts';
import type { RpcBinding } from './rpc/server.ts';
import type { Environment } from './settings.ts';

export const serviceNames = ['embedding', 'nlu', 'document-qa', 'compatibility-kg', 'desk', 'gateway'] as const;
export type ServiceName = (typeof serviceNames)[number];

/** What a service is given, alike in a process of its own and beside the others. */
export interface Host {
  readonly service: ServiceName;
  readonly log: Log;
  readonly env: Environment;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** The peer need not be up yet. */
  connect<Definition extends RpcDefinition>(peer: ServiceName, definition: Definition): RpcClient<Definition>;
  /** Adds to the service's gRPC port; for libraries, while the service starts. */
  offer(binding: RpcBinding): void;
  /** Runs after the ports have drained, latest first. */
  onStop(release: () => void | Promise<void>): void;
}

export interface Service {
  readonly subgraph: SubgraphDefinition;
  readonly rpc?: readonly RpcBinding[];
  readonly routes?: readonly Route[];
  /** Why the service cannot answer yet; undefined once it can. Throws a Fault when waiting will not help. */
  notReady?(): string | undefined | Promise<string | undefined>;
}

export type StartService = (host: Host) => Promise<Service>;
