import { promisify } from 'node:util';
import { Metadata, Server, ServerCredentials, status, type handleUnaryCall } from '@grpc/grpc-js';
import { HealthImplementation } from 'grpc-health-check';
import type { Admission } from '../admission.ts';
import { callerHeader, type CallerSigner } from '../caller-signer.ts';
import type { Caller } from '../caller.ts';
import { Fault, toFault, type FaultKind } from '../fault.ts';
import type { Log } from '../log.ts';
import type { ServiceName } from '../service.ts';
import { observe } from '../telemetry/observe.ts';
import type { Tls } from '../tls.ts';
import { channelOptions, faultTrailer, type RequestOf, type ResponseOf, type RpcDefinition } from './definition.ts';

interface RpcContext {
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

export interface RpcServerOptions {
  readonly service: ServiceName;
  readonly signer: CallerSigner;
  readonly admission: Admission;
  readonly log: Log;
}

/** Serves a service's methods to signed callers, and the standard health service to anyone. */
export class RpcServer {
  // Clients resolve names again only when they reconnect, so an age limit lets new replicas get calls.
  readonly #server = new Server({ ...channelOptions, 'grpc.max_connection_age_ms': 10_000 });
  readonly #health = new HealthImplementation({ '': 'NOT_SERVING' });

  constructor(bindings: readonly RpcBinding[], options: RpcServerOptions) {
    this.#health.addToServer(this.#server);
    for (const { definition, handlers } of bindings) {
      const methods = Object.entries(handlers).map(([name, handler]) => [name, guard(name, handler, options)] as const);
      this.#server.addService(definition, Object.fromEntries(methods));
    }
  }

  /** Gives the port that was bound. */
  listen(address: string, tls?: Tls): Promise<number> {
    const credentials = tls
      ? ServerCredentials.createSsl(null, [{ cert_chain: tls.cert, private_key: tls.key }])
      : ServerCredentials.createInsecure();
    return promisify(this.#server.bindAsync.bind(this.#server))(address, credentials);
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

function guard(
  operation: string,
  handler: Handler<never, unknown>,
  options: RpcServerOptions,
): handleUnaryCall<unknown, unknown> {
  const { service, signer, admission, log } = options;
  return (call, reply) => {
    const abandoned = new AbortController();
    const abandon = (): void => abandoned.abort();
    call.once('cancelled', abandon);
    const metadata = call.metadata.getMap();
    observe({ service, protocol: 'grpc', operation }, metadata, async () => {
      try {
        const context = { caller: signer.verify(metadata[callerHeader]), signal: abandoned.signal };
        return await admission.admit(() => handler(call.request as never, context));
      } catch (error) {
        throw abandoned.signal.aborted ? new Fault('CANCELLED', 'The caller has gone.') : toFault(error, log);
      } finally {
        call.off('cancelled', abandon);
      }
    }).then(
      (response) => reply(null, response),
      (fault: Fault) => {
        const trailers = new Metadata();
        trailers.set(faultTrailer, fault.code);
        reply({ code: statusOf[fault.kind], details: fault.message, metadata: trailers });
      },
    );
  };
}
