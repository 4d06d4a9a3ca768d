import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  callerHeader,
  Fault,
  tooSlow,
  unreachable,
  type Caller,
  type Operation,
  type Runtime,
  type ServiceName,
} from '@answergraph/service';
import type { FormattedExecutionResult } from 'graphql';
import { Agent, errors } from 'undici';
import type { Call, Link } from './link.ts';

const forwardedHeaders = ['content-type', 'content-length', 'content-disposition', 'accept'];

/** To a service in another process, over HTTP, with the caller signed. */
export class RemoteLink implements Link {
  readonly #service: ServiceName;
  readonly #runtime: Runtime;
  readonly #agent = new Agent({ connectTimeout: 5_000 });
  #origin: string | undefined;

  constructor(service: ServiceName, runtime: Runtime) {
    this.#service = service;
    this.#runtime = runtime;
    runtime.onStop(() => this.#agent.destroy());
  }

  async execute(
    operation: Operation,
    { caller, timeoutMillis, isRepeatable }: Call,
  ): Promise<FormattedExecutionResult> {
    for (let isRetry = false; ; isRetry = true) {
      try {
        const { statusCode, body } = await this.#agent.request({
          origin: (this.#origin ??= this.#runtime.directory.find(this.#service, 'url')),
          path: '/graphql',
          method: 'POST',
          headers: { 'content-type': 'application/json', [callerHeader]: this.#runtime.signer.sign(caller) },
          body: JSON.stringify(operation),
          headersTimeout: timeoutMillis,
          bodyTimeout: timeoutMillis,
        });
        const result = (await body.json()) as FormattedExecutionResult;
        if (statusCode === 401) throw this.#refused();
        return result;
      } catch (error) {
        const fault = this.#faultOf(error, timeoutMillis);
        const wasNeverSent = (error as NodeJS.ErrnoException).code === 'ECONNREFUSED';
        if (isRetry || fault.code !== 'SERVICE_UNAVAILABLE' || !(isRepeatable || wasNeverSent)) throw fault;
      }
    }
  }

  async forward(request: IncomingMessage, response: ServerResponse, _path: string, caller: Caller): Promise<void> {
    const timeoutMillis = 300_000;
    const reply = await this.#agent
      .request({
        origin: this.#runtime.directory.find(this.#service, 'url'),
        path: request.url ?? '/',
        method: request.method ?? 'GET',
        headers: { ...pick(request.headers), [callerHeader]: this.#runtime.signer.sign(caller) },
        // The client's connection must outlive a refusal that comes before the body has ended.
        body: request.method === 'GET' ? null : Readable.from(request.iterator({ destroyOnReturn: false })),
        headersTimeout: timeoutMillis,
        bodyTimeout: timeoutMillis,
      })
      .catch((error: unknown) => {
        throw this.#faultOf(error, timeoutMillis);
      });
    await pipeline(reply.body, response.writeHead(reply.statusCode, pick(reply.headers)));
  }

  #faultOf(error: unknown, timeoutMillis: number): Fault {
    // The service may have come back on another port.
    this.#origin = undefined;
    if (error instanceof Fault) return error;
    const isLate = error instanceof errors.HeadersTimeoutError || error instanceof errors.BodyTimeoutError;
    return isLate ? tooSlow(this.#service, timeoutMillis) : unreachable(this.#service, error);
  }

  /** Passed on as it is, this would tell the client that its own key is bad. */
  #refused(): Fault {
    return new Fault(
      'SERVICE_UNAVAILABLE',
      `The ${this.#service} service refuses the gateway's signature. They must share a data folder or ANSWERGRAPH_SIGNING_SECRET.`,
    );
  }
}

function pick(headers: Record<string, string | string[] | undefined>): Record<string, string> {
  return Object.fromEntries(forwardedHeaders.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])));
}
