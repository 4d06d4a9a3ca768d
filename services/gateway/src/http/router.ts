import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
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
  type ServiceName,
} from '@answergraph/service';
import type { Link } from '../federation/link.ts';
import type { Doorkeeper } from './doorkeeper.ts';
import type { GraphqlEndpoint } from './graphql-endpoint.ts';

/** The services that take or give files, by the first part of the path. */
const fileOwners = new Map<string, ServiceName>([
  ['manuals', 'document-qa'],
  ['fitment', 'compatibility-kg'],
]);

export interface RouterParts {
  readonly doorkeeper: Doorkeeper;
  readonly admission: Admission;
  readonly graphql: GraphqlEndpoint;
  readonly links: Readonly<Record<ServiceName, Link>>;
  readonly log: Log;
}

export function router({ doorkeeper, admission, graphql, links, log }: RouterParts): HttpHandler {
  return async (request, response, path) => {
    // A request is authorised by its key, never by a cookie. A preflight has no key, so origins are checked afterwards.
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-expose-headers', '*');
    response.setHeader('x-content-type-options', 'nosniff');
    if (request.method === 'OPTIONS') return sendPreflight(response);
    if (wantsGraphiql(request, path)) return sendGraphiql(response);

    const [, section = ''] = path.split('/', 2);
    const owner = fileOwners.get(section);
    if (!owner && path !== '/graphql')
      throw new Fault('NOT_FOUND', 'Nothing is served at this path. The API is at /graphql.');
    // A client's trace is continued, but its other headers could put any text into our logs.
    const from = { traceparent: request.headers.traceparent };
    return observe({ service: 'gateway', protocol: 'http', operation: `/${section}` }, from, async (call) => {
      const start = performance.now();
      response.setHeader(requestIdHeader, currentRequestId() ?? '');
      let caller: Caller | undefined;
      try {
        await admission.admit(async () => {
          caller = await doorkeeper.letIn(request);
          await (owner
            ? links[owner].forward(request, response, path, caller)
            : graphql(request, response, caller, call));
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
  return (
    method === 'GET' && (path === '/' || (path === '/graphql' && (headers.accept?.includes('text/html') ?? false)))
  );
}

/** The page holds no data, so it needs no key; what it asks for does. */
function sendGraphiql(response: ServerResponse): Promise<void> {
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-encoding': 'gzip',
    'content-security-policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
    vary: 'accept',
  });
  return pipeline(createReadStream(new URL('../generated/graphiql.html.gz', import.meta.url)), response);
}
