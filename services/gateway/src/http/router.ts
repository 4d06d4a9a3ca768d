import type { IncomingMessage, ServerResponse } from 'node:http';

import {
  currentRequestId,
  Fault,
  observe,
  requestIdHeader,
  toFault,
  type Admission,
  type Caller,
  type HttpHandler,
  type Log,
} from '@answergraph/service';
import type { Link } from '../federation/link.ts';
import type { Doorkeeper } from './doorkeeper.ts';
import type { GraphqlEndpoint } from './graphql-endpoint.ts';
import { sendGraphiql, type SendPage } from './pages.ts';

export interface RouterParts {
  readonly doorkeeper: Doorkeeper;
  readonly admission: Admission;
  readonly graphql: GraphqlEndpoint;
  /** The services that speak plain HTTP, by the first part of the path. */
  readonly owners: ReadonlyMap<string, Link>;
  readonly sendPage: SendPage;
  readonly log: Log;
}

export function router({ doorkeeper, admission, graphql, owners, sendPage, log }: RouterParts): HttpHandler {
  return async (request, response, path) => {
    // A request is authorised by its key, never by a cookie. A preflight has no key, so origins are checked afterwards.
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-expose-headers', '*');
    response.setHeader('x-content-type-options', 'nosniff');
    if (request.method === 'OPTIONS') return sendPreflight(response);
    if (wantsGraphiql(request, path)) return sendGraphiql(response);

    const [, section = ''] = path.split('/', 2);
    const owner = owners.get(section);
    if (!owner && path !== '/graphql') return sendPage(request, response);
    // A client's trace is continued, but its other headers could put any text into our logs.
    const from = { traceparent: request.headers.traceparent };
    return observe({ service: 'gateway', protocol: 'http', operation: `/${section}` }, from, async (call) => {
      const start = performance.now();
      response.setHeader(requestIdHeader, currentRequestId() ?? '');
      let caller: Caller | undefined;
      try {
        await admission.admit(async () => {
          caller = await doorkeeper.letIn(request, response);
          await (owner ? owner.forward(request, response, path, caller) : graphql(request, response, caller, call));
        });
      } catch (error) {
        const fault = response.destroyed ? new Fault('CANCELLED', 'The client has gone.') : toFault(error, log);
        call.code = fault.code;
        throw fault;
      } finally {
        const millis = Math.round((performance.now() - start) * 10) / 10;
        log.info({ ...caller, operation: call.operation, code: call.code ?? 'OK', millis }, 'request');
      }
    });
  };
}

function sendPreflight(response: ServerResponse): void {
  response
    .writeHead(204, {
      'access-control-allow-methods': 'GET, POST, PUT',
      'access-control-allow-headers': 'authorization, *',
      'access-control-max-age': '7200',
    })
    .end();
}

function wantsGraphiql({ method, headers }: IncomingMessage, path: string): boolean {
  return method === 'GET' && path === '/graphql' && (headers.accept?.includes('text/html') ?? false);
}
