import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, toFault, type FaultKind } from '../fault.ts';
import { formatFault } from '../graphql/errors.ts';
import type { Log } from '../log.ts';
import type { Tls } from '../tls.ts';
import { sendJson } from './body.ts';

export type HttpHandler = (request: http.IncomingMessage, response: http.ServerResponse, path: string) => Promise<void>;

export interface HttpServerOptions {
  readonly handle: HttpHandler;
  readonly notReady: () => Promise<Fault | undefined>;
  readonly log: Log;
  readonly tls?: Tls | undefined;
}

const statusOf = {
  invalid: 400,
  tooLarge: 413,
  unauthenticated: 401,
  forbidden: 403,
  retry: 503,
  failed: 500,
} as const satisfies Record<FaultKind, number>;

const statusOfCode: Partial<Record<Fault['code'], number>> = { NOT_FOUND: 404, RATE_LIMITED: 429 };

/** An HTTP port with /healthz and /readyz, on which a thrown Fault becomes a GraphQL-shaped error. */
export class HttpServer {
  readonly #server: http.Server;
  #draining = false;

  constructor({ handle, notReady, log, tls }: HttpServerOptions) {
    const respond: HttpHandler = async (request, response, path) => {
      if (path === '/healthz') return sendJson(response, 200, { status: 'ok' });
      if (path !== '/readyz') return handle(request, response, path);
      const fault = await notReady();
      if (!fault) return sendJson(response, 200, { status: 'ready' });
      sendJson(response, 503, { status: 'not ready', code: fault.code, reason: fault.message });
    };
    // Longer than the idle time of common load balancers, so that they close a connection first.
    const timeouts = { keepAliveTimeout: 75_000, requestTimeout: 900_000 };
    this.#server = tls
      ? https.createServer({ ...timeouts, cert: tls.cert, key: tls.key })
      : http.createServer(timeouts);
    this.#server.on('request', (request, response) => {
      if (this.#draining) response.setHeader('connection', 'close');
      respond(request, response, request.url?.split('?', 1)[0] ?? '/').catch((error: unknown) => {
        if (!response.destroyed) sendFault(request, response, toFault(error, log));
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

  /** Goes on serving for `noticeMillis`, while balancers learn that it is not ready and connections end by themselves. */
  async close(noticeMillis: number, graceMillis: number): Promise<void> {
    this.#draining = true;
    await sleep(noticeMillis);
    const sweep = setInterval(() => this.#server.closeIdleConnections(), 50);
    const cutOff = setTimeout(() => this.#server.closeAllConnections(), graceMillis);
    await new Promise((resolve) => this.#server.close(resolve));
    clearInterval(sweep);
    clearTimeout(cutOff);
  }
}

function sendFault(request: http.IncomingMessage, response: http.ServerResponse, fault: Fault): void {
  if (response.headersSent) return void response.destroy();
  // Discarding the rest lets a client that is still sending get to the reply.
  request.resume();
  if (fault.kind === 'unauthenticated') response.setHeader('www-authenticate', 'Bearer');
  if (fault.kind === 'retry') response.setHeader('retry-after', '1');
  sendJson(response, statusOfCode[fault.code] ?? statusOf[fault.kind], { errors: [formatFault(fault)] });
}
