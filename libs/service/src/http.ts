import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import getRawBody from 'raw-body';
import { requireRole, type Caller } from './caller.ts';
import { Fault, toFault, type FaultKind } from './fault.ts';
import { formatFault } from './graphql/errors.ts';
import type { Log } from './log.ts';
import type { Route } from './service.ts';

export type HttpHandler = (request: IncomingMessage, response: ServerResponse, path: string) => Promise<void>;

const statusOf = {
  invalid: 400,
  tooLarge: 413,
  unauthenticated: 401,
  forbidden: 403,
  retry: 503,
  failed: 500,
} as const satisfies Record<FaultKind, number>;

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' }).end(JSON.stringify(body));
}

export async function readText(request: IncomingMessage, maxBytes: number): Promise<string> {
  try {
    return (await getRawBody(request, { limit: maxBytes, length: request.headers['content-length'] })).toString();
  } catch (cause) {
    if ((cause as { type?: string }).type !== 'entity.too.large') {
      throw new Fault('INVALID_INPUT', 'The request ended before its body did.', { cause });
    }
    const message = `The request is larger than the limit of ${maxBytes / 2 ** 20} MiB. Send a large file by streamed PUT.`;
    throw new Fault('REQUEST_TOO_LARGE', message);
  }
}

export async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  const text = await readText(request, maxBytes);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Fault('INVALID_INPUT', 'The body of the request is not JSON.', { cause });
  }
}

export function serveRoute(
  routes: readonly Route[],
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  caller: Caller,
): Promise<void> {
  const route = routes.find((candidate) => candidate.method === request.method && candidate.path === path);
  if (!route) throw new Fault('NOT_FOUND', `Nothing is served at ${request.method} ${path}.`);
  requireRole(caller, route.role, `${route.method} ${path}`);
  return route.handle(request, response, caller);
}

/** An HTTP port with /healthz and /readyz, on which a thrown Fault becomes a GraphQL-shaped error. */
export class HttpServer {
  readonly #server: Server;
  #draining = false;

  constructor(handle: HttpHandler, notReady: () => Promise<string | undefined>, log: Log) {
    const respond: HttpHandler = async (request, response, path) => {
      if (path === '/healthz') return sendJson(response, 200, { status: 'ok' });
      if (path !== '/readyz') return handle(request, response, path);
      const reason = this.#draining ? 'The service is stopping.' : await notReady();
      return reason
        ? sendJson(response, 503, { status: 'not ready', reason })
        : sendJson(response, 200, { status: 'ready' });
    };
    // Longer than the idle time of common load balancers, so that they close a connection first.
    this.#server = createServer({ keepAliveTimeout: 75_000, requestTimeout: 900_000 }, (request, response) => {
      if (this.#draining) response.setHeader('connection', 'close');
      respond(request, response, request.url?.split('?', 1)[0] ?? '/').catch((error: unknown) => {
        if (request.socket?.destroyed) return;
        sendFault(request, response, toFault(error, log));
      });
    });
  }

  /** Gives the port that was bound. */
  async listen(host: string, port: number): Promise<number> {
    try {
      await once(this.#server.listen(port, host), 'listening');
    } catch (cause) {
      const { code, message } = cause as NodeJS.ErrnoException;
      const reason = code === 'EADDRINUSE' ? 'another program uses it. Choose another with --port.' : message;
      throw new Fault('INVALID_SETTING', `Cannot listen on port ${port} of ${host}: ${reason}`, { cause });
    }
    return (this.#server.address() as AddressInfo).port;
  }

  async close(graceMillis: number): Promise<void> {
    this.#draining = true;
    const sweep = setInterval(() => this.#server.closeIdleConnections(), 50);
    const cutOff = setTimeout(() => this.#server.closeAllConnections(), graceMillis);
    await new Promise((resolve) => this.#server.close(resolve));
    clearInterval(sweep);
    clearTimeout(cutOff);
  }
}

function sendFault(request: IncomingMessage, response: ServerResponse, fault: Fault): void {
  if (response.headersSent) return void response.destroy();
  // Discarding the rest lets a client that is still sending get to the reply.
  request.resume();
  if (fault.kind === 'unauthenticated') response.setHeader('www-authenticate', 'Bearer');
  sendJson(response, fault.code === 'NOT_FOUND' ? 404 : statusOf[fault.kind], { errors: [formatFault(fault)] });
}
