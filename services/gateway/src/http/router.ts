import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Fault, type HttpHandler, type ServiceName } from '@answergraph/service';
import type { Authenticator } from '../access/authenticator.ts';
import type { Link } from '../federation/link.ts';
import type { GraphqlEndpoint } from './graphql-endpoint.ts';

/** The services that take or give files, by the first part of the path. */
const fileOwners = new Map<string, ServiceName>([
  ['manuals', 'document-qa'],
  ['fitment', 'compatibility-kg'],
]);

export function router(
  authenticator: Authenticator,
  graphql: GraphqlEndpoint,
  links: Readonly<Record<ServiceName, Link>>,
): HttpHandler {
  return async (request, response, path) => {
    // A request is authorised by its key, never by a cookie, so another origin's page gains nothing of the visitor's.
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('x-content-type-options', 'nosniff');
    if (request.method === 'OPTIONS') return sendPreflight(response);
    if (wantsGraphiql(request, path)) return sendGraphiql(response);

    const owner = fileOwners.get(path.split('/', 2)[1] ?? '');
    if (!owner && path !== '/graphql')
      throw new Fault('NOT_FOUND', 'Nothing is served at this path. The API is at /graphql.');
    const caller = await authenticator.authenticate(request.headers.authorization);
    return owner ? links[owner].forward(request, response, path, caller) : graphql(request, response, caller);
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
