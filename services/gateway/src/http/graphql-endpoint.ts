import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  endOfTurn,
  Fault,
  formatFault,
  readText,
  sendText,
  toGraphqlError,
  type Caller,
  type Observation,
  type Outcome,
} from '@answergraph/service';
import { OperationTypeNode, type ExecutionResult, type GraphQLError } from 'graphql';
import { createHandler, parseRequestParams, type Request, type RequestParams, type Response } from 'graphql-http';
import type { Execution, Supergraph } from '../federation/supergraph.ts';
import type { Doorkeeper } from './doorkeeper.ts';
import type { EventStreams } from './event-streams.ts';
import { preparer } from './prepare.ts';

/** Anyone can take a storefront key from a page, and it sends no files. */
const maxBodyBytes = { STOREFRONT: 2 ** 20, PARTNER: 32 * 2 ** 20, ADMIN: 32 * 2 ** 20, OPERATOR: 2 ** 20 } as const;

export type GraphqlEndpoint = (
  request: IncomingMessage,
  response: ServerResponse,
  caller: Caller,
  call: Observation,
) => Promise<void>;

interface Exchange {
  readonly response: ServerResponse;
  readonly caller: Caller;
  readonly call: Observation;
}

/** Stands for a response that an event stream has already begun. */
const streaming: Response = [null, { status: 200, statusText: 'OK' }];

/** GraphQL over HTTP, by the reference implementation of that specification, and over SSE for those who ask. */
export function graphqlEndpoint(
  supergraph: Supergraph,
  streams: EventStreams,
  doorkeeper: Doorkeeper,
): GraphqlEndpoint {
  const schema = supergraph.apiSchema;
  const prepare = preparer(schema);

  function outcomeOf(prepared: Execution | GraphQLError[], signal: AbortSignal): Promise<Outcome> {
    if (Array.isArray(prepared)) return Promise.resolve({ errors: prepared });
    return prepared.kind === OperationTypeNode.SUBSCRIPTION
      ? supergraph.subscribe(prepared, signal)
      : supergraph.execute(prepared);
  }

  const handle = createHandler<IncomingMessage, Exchange>({
    parseRequestParams: parseWithOptionalQuery,
    async onSubscribe({ raw: request, context: { response, caller, call } }, params) {
      const prepared = prepare(params, caller, call);
      if (Array.isArray(prepared)) noteFirstError(call, prepared);
      const kind = Array.isArray(prepared) ? undefined : prepared.kind;
      if (wantsEvents(request, kind)) {
        const checkKey = (): Promise<unknown> => doorkeeper.checkKey(request);
        await streams.open(response, (signal) => outcomeOf(prepared, signal), checkKey);
        return streaming;
      }
      if (Array.isArray(prepared)) return prepared;
      if (kind === OperationTypeNode.SUBSCRIPTION)
        throw new Fault('INVALID_INPUT', 'A subscription needs the header "Accept: text/event-stream".');
      return {
        schema,
        document: prepared.document,
        operationName: prepared.operationName,
        contextValue: prepared,
      } as never;
    },
    onOperation: ({ context }, _, { errors }) => noteFirstError(context.call, errors),
    execute: ({ contextValue }) => supergraph.execute(contextValue as Execution) as Promise<ExecutionResult>,
    formatError: (error) =>
      'extensions' in error
        ? error
        : toGraphqlError(new Fault('INVALID_INPUT', `The request is not GraphQL over HTTP: ${error.message}.`)),
  });

  return async (request, response, caller, call) => {
    const { method = 'GET', url = '/' } = request;
    const body = method === 'POST' ? await readText(request, maxBodyBytes[caller.role]) : null;
    await endOfTurn();
    // A request that cannot even be read is refused in JSON, whatever it accepts.
    const headers = acceptsOnlyEvents(request) ? { ...request.headers, accept: 'application/json' } : request.headers;
    const reply = await handle({ method, url, headers, body, raw: request, context: { response, caller, call } });
    if (reply === streaming) return;
    const [text, init] = reply;
    if (init.status >= 400) call.code ??= 'INVALID_INPUT';
    const fallback = init.status === 415 ? 'Send the header "Content-Type: application/json".' : init.statusText;
    sendText(
      response,
      init.status,
      { 'content-type': 'application/json; charset=utf-8', ...init.headers, 'cache-control': 'no-store' },
      text ?? JSON.stringify({ errors: [formatFault(new Fault('INVALID_INPUT', fallback))] }),
    );
  };
}

function acceptsOnlyEvents({ headers: { accept } }: IncomingMessage): boolean {
  return accept === 'text/event-stream';
}

function wantsEvents(request: IncomingMessage, kind: OperationTypeNode | undefined): boolean {
  if (kind === OperationTypeNode.SUBSCRIPTION) return request.headers.accept?.includes('text/event-stream') ?? false;
  return acceptsOnlyEvents(request) && !(kind === OperationTypeNode.MUTATION && request.method === 'GET');
}

/** The specification demands a query, which a persisted one leaves out. */
function parseWithOptionalQuery(request: Request<IncomingMessage, Exchange>): Promise<RequestParams | Response> {
  const { url, body } = request;
  if (typeof body === 'string' && body.includes('"persistedQuery"'))
    return parseRequestParams({ ...request, body: () => ({ query: '', ...(JSON.parse(body) as object) }) });
  return parseRequestParams(url.includes('persistedQuery') ? { ...request, url: `${url}&query=` } : request);
}

function noteFirstError(call: Observation, errors: readonly GraphQLError[] = []): void {
  if (errors[0]) call.code = (errors[0].extensions?.code as string | undefined) ?? 'INTERNAL';
}
