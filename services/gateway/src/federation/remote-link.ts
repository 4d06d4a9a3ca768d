import type { IncomingMessage, ServerResponse } from 'node:http';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  callerHeader,
  closeSignal,
  Fault,
  isFaultCode,
  jsonLinesType,
  outgoingCarrier,
  tooSlow,
  unreachable,
  type Caller,
  type Operation,
  type Outcome,
  type Runtime,
  type ServiceName,
} from '@answergraph/service';
import type { FormattedExecutionResult } from 'graphql';
import { Agent, errors } from 'undici';
import type { Call, Link } from './link.ts';
import { Replicas } from './replicas.ts';

const maxRetries = 2;
const probeMillis = 5_000;
const forwardedHeaders = ['content-type', 'content-length', 'content-disposition', 'accept'];

/** To a service in another process, over HTTP, with the caller signed. */
export class RemoteLink implements Link {
  readonly #service: ServiceName;
  readonly #runtime: Runtime;
  readonly #agent: Agent;
  readonly #replicas: Replicas;

  /** `origins` names replicas that are set aside for one kind of work. */
  constructor(service: ServiceName, runtime: Runtime, origins?: readonly string[]) {
    this.#replicas = new Replicas(() => origins ?? runtime.directory.find(service, 'url').split(','));
    this.#service = service;
    this.#runtime = runtime;
    const { ca, servername } = runtime.tls ?? {};
    this.#agent = new Agent({
      connect: { timeout: 5_000, ca, servername },
      // Short enough that idle connections are gone before a draining replica closes, and that new replicas get calls.
      keepAliveMaxTimeout: 1_000,
      clientTtl: 20_000,
    });
    runtime.onStop(() => this.#agent.destroy());
  }

  async execute(
    operation: Operation,
    { caller, timeoutMillis, isRepeatable }: Call,
  ): Promise<FormattedExecutionResult> {
    const tried: string[] = [];
    const deadline = performance.now() + timeoutMillis;
    for (let attempt = 0; ; attempt++) {
      try {
        const origin = this.#replicas.next(tried);
        const { statusCode, headers, body } = await this.#agent.request({
          origin,
          path: '/graphql',
          method: 'POST',
          headers: { 'content-type': 'application/json', ...this.#headersFor(caller) },
          body: JSON.stringify(operation),
          headersTimeout: timeoutMillis,
          bodyTimeout: timeoutMillis,
        });
        if (headers.connection === 'close') this.#replicas.noteLeaving(origin);
        return this.#resultOf(statusCode, await body.json());
      } catch (error) {
        const fault = this.#faultOf(error, timeoutMillis);
        const wasNeverSent =
          error instanceof errors.ConnectTimeoutError || (error as NodeJS.ErrnoException).code === 'ECONNREFUSED';
        const isLast = attempt === maxRetries || performance.now() >= deadline;
        if (isLast || fault.code !== 'SERVICE_UNAVAILABLE' || !(isRepeatable || wasNeverSent)) throw fault;
      }
    }
  }

  async subscribe(operation: Operation, caller: Caller, signal: AbortSignal): Promise<Outcome> {
    try {
      const { statusCode, headers, body } = await this.#agent.request({
        origin: await this.#liveOrigin(),
        path: '/graphql',
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: jsonLinesType, ...this.#headersFor(caller) },
        body: JSON.stringify(operation),
        headersTimeout: probeMillis,
        bodyTimeout: 0,
        signal,
      });
      return headers['content-type'] === jsonLinesType ? eventsIn(body) : this.#resultOf(statusCode, await body.json());
    } catch (error) {
      throw this.#faultOf(error, probeMillis);
    }
  }

  async forward(request: IncomingMessage, response: ServerResponse, _path: string, caller: Caller): Promise<void> {
    const timeoutMillis = 300_000;
    const reply = await this.#agent
      .request({
        origin: await this.#liveOrigin(),
        path: request.url ?? '/',
        method: request.method ?? 'GET',
        headers: { ...pick(request.headers), ...this.#headersFor(caller) },
        // The client's connection must outlive a refusal that comes before the body has ended.
        body: request.method === 'GET' ? null : Readable.from(request.iterator({ destroyOnReturn: false })),
        headersTimeout: timeoutMillis,
        bodyTimeout: timeoutMillis,
        signal: closeSignal(response),
      })
      .catch((error: unknown) => {
        throw this.#faultOf(error, timeoutMillis);
      });
    await pipeline(reply.body, response.writeHead(reply.statusCode, pick(reply.headers)));
  }

  /** A stream cannot be sent twice, so a replica is asked whether it is there before it gets one. */
  async #liveOrigin(): Promise<string> {
    const tried: string[] = [];
    for (let attempt = 0; ; attempt++) {
      try {
        const origin = this.#replicas.next(tried);
        await (
          await this.#agent.request({ origin, path: '/healthz', method: 'GET', headersTimeout: probeMillis })
        ).body.dump();
        return origin;
      } catch (error) {
        const fault = this.#faultOf(error, probeMillis);
        if (attempt === maxRetries) throw fault;
      }
    }
  }

  #headersFor(caller: Caller): Record<string, string> {
    return { ...outgoingCarrier(), [callerHeader]: this.#runtime.signer.sign(caller) };
  }

  #faultOf(error: unknown, timeoutMillis: number): Fault {
    this.#replicas.findAnew();
    if (error instanceof Fault) return error;
    const isLate = error instanceof errors.HeadersTimeoutError || error instanceof errors.BodyTimeoutError;
    return isLate ? tooSlow(this.#service, timeoutMillis) : unreachable(this.#service, error);
  }

  #resultOf(statusCode: number, body: unknown): FormattedExecutionResult {
    const result = body as FormattedExecutionResult;
    if (statusCode === 200) return result;
    if (statusCode !== 401) throw refusalIn(result);
    // Passed on as it is, this would tell the client that its own key is bad.
    throw new Fault(
      'SERVICE_UNAVAILABLE',
      `The ${this.#service} service refuses the gateway's signature. They must share a data folder or ANSWERGRAPH_SIGNING_SECRET.`,
    );
  }
}

function eventsIn(body: Readable): AsyncIterable<FormattedExecutionResult> {
  // Taken at once, since lines that come before there is an iterator are dropped.
  const lines = createInterface(body)[Symbol.asyncIterator]();
  return (async function* () {
    for await (const line of lines) yield JSON.parse(line) as FormattedExecutionResult;
  })();
}

function refusalIn({ errors: [error] = [] }: FormattedExecutionResult): Error {
  const code = error?.extensions?.code;
  return error && isFaultCode(code) ? new Fault(code, error.message) : new Error('The reply is not from a subgraph.');
}

function pick(headers: Record<string, string | string[] | undefined>): Record<string, string> {
  return Object.fromEntries(forwardedHeaders.flatMap((name) => (headers[name] ? [[name, String(headers[name])]] : [])));
}
