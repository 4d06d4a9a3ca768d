import { promisify } from 'node:util';
import { Metadata, Server, ServerCredentials, status, type handleUnaryCall } from '@grpc/grpc-js';
import { HealthImplementation } from 'grpc-health-check';
import { callerHeader, type CallerSigner } from '../caller-signer.ts';
import type { Caller } from '../caller.ts';
import { toFault, type FaultKind } from '../fault.ts';
import type { Log } from '../log.ts';
import { channelOptions, faultTrailer, type RequestOf, type ResponseOf, type RpcDefinition } from './definition.ts';

export interface RpcContext {
  readonly caller: Caller;
  /** Aborts when the client has gone or its deadline has passed. */
  readonly signal: AbortSignal;
}

type Handler<Request, Response> = (request: Request, context: RpcContext) => Response | Promise<Response>;

export type RpcHandlers<Definition extends RpcDefinition> = {
  readonly [Name in keyof Definition]: Handler<RequestOf<Definition[Name]>, ResponseOf<Definition[Name]>>;
};

export interface RpcBinding {
  readonly definition: RpcDefinition;
  readonly handlers: Readonly<Record<string, Handler<never, unknown>>>;
}

export function implement<Definition extends RpcDefinition>(
  definition: Definition,
  handlers: RpcHandlers<Definition>,
): RpcBinding {
  return { definition, handlers };
}

const statusOf = {
  invalid: status.INVALID_ARGUMENT,
  tooLarge: status.INVALID_ARGUMENT,
  unauthenticated: status.UNAUTHENTICATED,
  forbidden: status.PERMISSION_DENIED,
  retry: status.UNAVAILABLE,
  failed: status.INTERNAL,
} as const satisfies Record<FaultKind, status>;

/** Serves a service's methods to signed callers, and the standard health service to anyone. */
export class RpcServer {
  // Clients resolve names again only when they reconnect, so an age limit lets new replicas get calls.
  readonly #server = new Server({ ...channelOptions, 'grpc.max_connection_age_ms': 20_000 });
  readonly #health = new HealthImplementation({ '': 'NOT_SERVING' });

  constructor(bindings: readonly RpcBinding[], signer: CallerSigner, log: Log) {
    this.#health.addToServer(this.#server);
    for (const { definition, handlers } of bindings) {
      const methods = Object.entries(handlers).map(([name, handler]) => [name, guard(handler, signer, log)] as const);
      this.#server.addService(definition, Object.fromEntries(methods));
    }
  }

  /** Gives the port that was bound. */
  listen(address: string): Promise<number> {
    return promisify(this.#server.bindAsync.bind(this.#server))(address, ServerCredentials.createInsecure());
  }

  setServing(serving: boolean): void {
    this.#health.setStatus('', serving ? 'SERVING' : 'NOT_SERVING');
  }

  async close(graceMillis: number): Promise<void> {
    this.setServing(false);
    const cutOff = setTimeout(() => this.#server.forceShutdown(), graceMillis);
    await new Promise((resolve) => this.#server.tryShutdown(resolve));
    clearTimeout(cutOff);
  }
}

function guard(handler: Handler<never, unknown>, signer: CallerSigner, log: Log): handleUnaryCall<unknown, unknown> {
  return (call, reply) => {
    const abandoned = new AbortController();
    const abandon = (): void => abandoned.abort();
    call.once('cancelled', abandon);
    Promise.try(() =>
      handler(call.request as never, {
        caller: signer.verify(call.metadata.get(callerHeader)[0]),
        signal: abandoned.signal,
      }),
    )
      .finally(() => call.off('cancelled', abandon))
      .then(
        (response) => reply(null, response),
        (error: unknown) => {
          if (abandoned.signal.aborted) return;
          const fault = toFault(error, log);
          const metadata = new Metadata();
          metadata.set(faultTrailer, fault.code);
          reply({ code: statusOf[fault.kind], details: fault.message, metadata });
        },
      );
  };
}
