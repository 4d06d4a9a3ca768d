import type { IncomingMessage, ServerResponse } from 'node:http';
import { requireRole, type Caller, type Role } from '../caller.ts';
import { Fault } from '../fault.ts';

/** Plain HTTP, for bodies too large for GraphQL. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT';
  readonly path: string;
  readonly role: Role;
  handle(request: IncomingMessage, response: ServerResponse, caller: Caller): Promise<void>;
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
