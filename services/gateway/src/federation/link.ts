import type { IncomingMessage, ServerResponse } from 'node:http';
import { serveRoute, type Caller, type Operation, type Outcome, type RunningService } from '@answergraph/service';
import type { FormattedExecutionResult } from 'graphql';

export interface Call {
  readonly caller: Caller;
  readonly timeoutMillis: number;
  /** A mutation is not sent again once it may have arrived. */
  readonly isRepeatable: boolean;
}

/** The gateway's way to one service. Throws a Fault that names the service when it is down or slow. */
export interface Link {
  execute(operation: Operation, call: Call): Promise<FormattedExecutionResult>;
  /** Settles once the service is listening for the events. */
  subscribe(operation: Operation, caller: Caller, signal: AbortSignal): Promise<Outcome>;
  /** Hands over a request that is not GraphQL, such as a streamed upload. */
  forward(request: IncomingMessage, response: ServerResponse, path: string, caller: Caller): Promise<void>;
}

/** To a service in this process: a plain call, with nothing to sign or serialise. */
export function localLink({ subgraph, routes }: RunningService): Link {
  return {
    execute: (operation, { caller }) => subgraph.execute(operation, caller),
    subscribe: (operation, caller, signal) => subgraph.subscribe(operation, caller, signal),
    forward: (request, response, path, caller) => serveRoute(routes, request, response, path, caller),
  };
}
