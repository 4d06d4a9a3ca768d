import { Fault, toGraphqlError, type Caller, type Observation } from '@answergraph/service';
import { getOperationAST, getVariableValues, GraphQLError, Kind, type GraphQLSchema } from 'graphql';
import type { RequestParams } from 'graphql-http';
import type { Execution } from '../federation/supergraph.ts';
import { Documents, withCode } from './documents.ts';
import { PersistedQueries } from './persisted-queries.ts';
import { checkCost } from './query-limits.ts';

export type Prepare = (params: RequestParams, caller: Caller, call: Observation) => Execution | GraphQLError[];

/** Turns a request into an operation that is valid and within the limits, or into the objections to it. */
export function preparer(schema: GraphQLSchema): Prepare {
  const documents = new Documents(schema);
  const persisted = new PersistedQueries();

  const prepare: Prepare = ({ variables, operationName, ...params }, caller, call) => {
    const query = persisted.textOf(caller.storeId, params.query, params.extensions);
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
    return {
      query,
      variables: variables ?? undefined,
      operationName: operationName ?? undefined,
      document,
      kind: operation.operation,
      caller,
    };
  };

  return (params, caller, call) => {
    try {
      return prepare(params, caller, call);
    } catch (error) {
      if (error instanceof Fault) return [toGraphqlError(error)];
      if (!(error instanceof GraphQLError)) throw error;
      return [error.extensions.code ? error : withCode(error, 'BAD_USER_INPUT')];
    }
  };
}
