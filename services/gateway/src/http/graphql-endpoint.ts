import type { IncomingMessage, ServerResponse } from 'node:http';
import { Fault, formatFault, readText, toGraphqlError, type Caller, type Observation } from '@answergraph/service';
import {
  getOperationAST,
  getVariableValues,
  GraphQLError,
  Kind,
  OperationTypeNode,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { createHandler, type RequestParams } from 'graphql-http';
import type { Execution, Supergraph } from '../federation/supergraph.ts';
import { Documents, withCode } from './documents.ts';
import { checkCost } from './query-limits.ts';

/** Anyone can take a storefront key from a page, and it sends no files. */
const maxBodyBytes = { STOREFRONT: 2 ** 20, PARTNER: 32 * 2 ** 20, ADMIN: 32 * 2 ** 20, OPERATOR: 2 ** 20 } as const;

export type GraphqlEndpoint = (
  request: IncomingMessage,
  response: ServerResponse,
  caller: Caller,
  call: Observation,
) => Promise<void>;

interface Exchange {
  readonly caller: Caller;
  readonly call: Observation;
}

/** GraphQL over HTTP, by the reference implementation of that specification. */
export function graphqlEndpoint(supergraph: Supergraph): GraphqlEndpoint {
  const schema = supergraph.apiSchema;
  const documents = new Documents(schema);

  function prepare(
    { query, variables, operationName }: RequestParams,
    { caller, call }: Exchange,
  ): ExecutionArgs | readonly GraphQLError[] {
    const document = documents.read(query);
    if (Array.isArray(document)) return document;
    const operation = getOperationAST(document, operationName);
    if (!operation) {
      const message = '`operationName` must name one of the operations of the query.';
      return [new GraphQLError(message, { extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } })];
    }
    // Named by its first field, since the name that a client gives may be any text.
    call.operation =
      operation.selectionSet.selections.find((node) => node.kind === Kind.FIELD)?.name.value ?? call.operation;
    const { errors, coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables ?? {}, {
      maxErrors: 20,
    });
    if (errors) return errors.map((error) => withCode(error, 'BAD_USER_INPUT'));
    checkCost(schema, document, operation, coerced);
    const kind = operation.operation === OperationTypeNode.MUTATION ? 'mutation' : 'query';
    const execution: Execution = {
      query,
      variables: variables ?? undefined,
      operationName: operationName ?? undefined,
      document,
      kind,
      caller,
    };
    return { schema, document, operationName, contextValue: execution };
  }

  function prepareOrRefuse(params: RequestParams, exchange: Exchange): ExecutionArgs | readonly GraphQLError[] {
    try {
      return prepare(params, exchange);
    } catch (error) {
      if (error instanceof GraphQLError) return [withCode(error, 'BAD_USER_INPUT')];
      if (error instanceof Fault) return [toGraphqlError(error)];
      throw error;
    }
  }

  const handle = createHandler<IncomingMessage, Exchange>({
    onSubscribe({ context }, params) {
      const prepared = prepareOrRefuse(params, context);
      if (!('schema' in prepared)) noteFirstError(context.call, prepared);
      return prepared as never;
    },
    onOperation: ({ context }, _, { errors }) => noteFirstError(context.call, errors),
    execute: ({ contextValue }) => supergraph.execute(contextValue as Execution) as Promise<ExecutionResult>,
    formatError: (error) =>
      'extensions' in error
        ? error
        : toGraphqlError(new Fault('INVALID_INPUT', `The request is not GraphQL over HTTP: ${error.message}.`)),
  });

  return async (request, response, caller, call) => {
    const { method = 'GET', url = '/', headers } = request;
    const body = method === 'POST' ? await readText(request, maxBodyBytes[caller.role]) : null;
    const [text, init] = await handle({ method, url, headers, body, raw: request, context: { caller, call } });
    if (init.status >= 400) call.code ??= 'INVALID_INPUT';
    const fallback = init.status === 415 ? 'Send the header "Content-Type: application/json".' : init.statusText;
    response.writeHead(init.status, {
      'content-type': 'application/json; charset=utf-8',
      ...init.headers,
      'cache-control': 'no-store',
    });
    response.end(text ?? JSON.stringify({ errors: [formatFault(new Fault('INVALID_INPUT', fallback))] }));
  };
}

function noteFirstError(call: Observation, errors: readonly GraphQLError[] = []): void {
  if (errors[0]) call.code = (errors[0].extensions?.code as string | undefined) ?? 'INTERNAL';
}
