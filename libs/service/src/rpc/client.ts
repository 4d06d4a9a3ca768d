import { Client, credentials, Metadata, status, type ServiceError } from '@grpc/grpc-js';
import { callerHeader, type CallerSigner } from '../caller-signer.ts';
import type { Caller } from '../caller.ts';
import type { Directory } from '../directory.ts';
import { Fault, isFaultCode } from '../fault.ts';
import type { ServiceName } from '../service.ts';
import { outgoingCarrier } from '../telemetry/observe.ts';
import type { Tls } from '../tls.ts';
import {
  channelOptions,
  faultTrailer,
  type RequestOf,
  type ResponseOf,
  type RpcDefinition,
  type RpcMethod,
} from './definition.ts';

export interface CallOptions {
  /** Defaults to 10 seconds: no call is without a deadline. */
  readonly timeoutMillis?: number;
  readonly signal?: AbortSignal;
}

/** Each method throws the Fault that the peer threw, or one that names the peer when it is down or slow. */
export type RpcClient<Definition extends RpcDefinition> = {
  readonly [Name in keyof Definition]: (
    caller: Caller,
    request: RequestOf<Definition[Name]>,
    options?: CallOptions,
  ) => Promise<ResponseOf<Definition[Name]>>;
};

/** The connection to all replicas of one service. */
export class RpcPeer {
  readonly #name: ServiceName;
  readonly #directory: Directory;
  readonly #signer: CallerSigner;
  readonly #tls: Tls | undefined;
  #connection: { readonly address: string; readonly client: Client } | undefined;

  constructor(name: ServiceName, directory: Directory, signer: CallerSigner, tls?: Tls) {
    this.#tls = tls;
    this.#name = name;
    this.#directory = directory;
    this.#signer = signer;
  }

  clientOf<Definition extends RpcDefinition>(definition: Definition): RpcClient<Definition> {
    const methods = Object.entries(definition).map(([name, method]) => [
      name,
      (caller: Caller, request: unknown, options: CallOptions = {}) => this.#call(method, caller, request, options),
    ]);
    return Object.fromEntries(methods) as RpcClient<Definition>;
  }

  close(): void {
    this.#connection?.client.close();
  }

  /** Every method is safe to repeat, so a broken connection gets one more try: the peer may have moved, or has replicas. */
  async #call(method: RpcMethod, caller: Caller, request: unknown, options: CallOptions): Promise<unknown> {
    const { timeoutMillis = 10_000, signal } = options;
    const deadline = Date.now() + timeoutMillis;
    const metadata = Metadata.fromHttp2Headers(outgoingCarrier());
    metadata.set(callerHeader, this.#signer.sign(caller));
    for (let isRetry = false; ; isRetry = true) {
      signal?.throwIfAborted();
      const client = isRetry || !this.#connection ? this.#connect() : this.#connection.client;
      const { promise, resolve } = Promise.withResolvers<[ServiceError | null, unknown]>();
      const call = client.makeUnaryRequest(
        method.path,
        method.requestSerialize,
        method.responseDeserialize,
        request,
        metadata,
        { deadline },
        (error, response) => resolve([error, response]),
      );
      const cancel = (): void => call.cancel();
      signal?.addEventListener('abort', cancel);
      const [error, response] = await promise;
      signal?.removeEventListener('abort', cancel);
      if (!error) return response;
      signal?.throwIfAborted();
      const fault = this.#faultOf(error, timeoutMillis);
      if (isRetry || fault.code !== 'SERVICE_UNAVAILABLE') throw fault;
    }
  }

  #connect(): Client {
    const address = this.#directory.find(this.#name, 'grpc');
    if (this.#connection?.address !== address) {
      this.close();
      const client = new Client(
        address,
        this.#tls ? credentials.createSsl(this.#tls.ca) : credentials.createInsecure(),
        {
          ...channelOptions,
          ...(this.#tls && { 'grpc.ssl_target_name_override': this.#tls.servername }),
          // A node that vanishes closes no connection.
          'grpc.keepalive_time_ms': 10_000,
          'grpc.keepalive_timeout_ms': 10_000,
          'grpc.service_config': JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }] }),
          'grpc.service_config_disable_resolution': 1,
          'grpc.dns_min_time_between_resolutions_ms': 2_000,
          'grpc.initial_reconnect_backoff_ms': 100,
          'grpc.max_reconnect_backoff_ms': 1_000,
          'grpc.enable_http_proxy': 0,
        },
      );
      this.#connection = { address, client };
    }
    return this.#connection.client;
  }

  #faultOf(error: ServiceError, timeoutMillis: number): Fault {
    const [code] = error.metadata.get(faultTrailer);
    if (isFaultCode(code)) return new Fault(code, error.details);
    if (error.code === status.DEADLINE_EXCEEDED) return tooSlow(this.#name, timeoutMillis);
    if (error.code === status.RESOURCE_EXHAUSTED) {
      return new Fault('REQUEST_TOO_LARGE', `The ${this.#name} service refused a message: ${error.details}`);
    }
    return unreachable(this.#name, error);
  }
}

export function tooSlow(service: ServiceName, timeoutMillis: number): Fault {
  return new Fault('DEADLINE_EXCEEDED', `The ${service} service did not answer within ${timeoutMillis} ms.`);
}

export function unreachable(service: ServiceName, cause: unknown): Fault {
  return new Fault('SERVICE_UNAVAILABLE', `The ${service} service cannot be reached.`, { cause });
}
