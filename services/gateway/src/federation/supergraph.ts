import { readFileSync } from 'node:fs';
import {
  formatFault,
  serviceNames,
  toFault,
  tooSlow,
  type Caller,
  type Fault,
  type Log,
  type Operation,
  type Outcome,
  type ServiceName,
} from '@answergraph/service';
import { normalizedExecutor } from '@graphql-tools/executor';
import { getStitchedSchemaFromSupergraphSdl } from '@graphql-tools/federation';
import { memoize1, type ExecutionRequest } from '@graphql-tools/utils';
import {
  buildSchema,
  Kind,
  OperationTypeNode,
  print,
  validate,
  visit,
  type DocumentNode,
  type FormattedExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import type { Link } from './link.ts';

export interface Timeouts {
  readonly query: number;
  readonly mutation: number;
}

export interface Execution extends Operation {
  readonly document: DocumentNode;
  readonly kind: OperationTypeNode;
  readonly caller: Caller;
}

interface Context {
  readonly caller: Caller;
  /** Set when the only subgraph needed is already known to have failed. */
  readonly failure?: Fault;
  /** Set for a subscription. */
  readonly signal?: AbortSignal;
}

const readGenerated = (name: string): string => readFileSync(new URL(`../generated/${name}`, import.meta.url), 'utf8');
const printOnce = memoize1(print);

/** Runs valid operations on the supergraph that was composed at build time. */
export class Supergraph {
  /** What clients see. */
  readonly apiSchema = buildSchema(readGenerated('api.graphql'), { assumeValid: true });
  readonly #stitched: GraphQLSchema;
  readonly #subgraphSchemas = new Map<ServiceName, GraphQLSchema>();
  readonly #links: Readonly<Record<ServiceName, Link>>;
  readonly #timeouts: Timeouts;
  readonly #log: Log;

  constructor(links: Readonly<Record<ServiceName, Link>>, timeouts: Timeouts, log: Log) {
    this.#links = links;
    this.#timeouts = timeouts;
    this.#log = log;
    this.#stitched = getStitchedSchemaFromSupergraphSdl({
      supergraphSdl: readGenerated('supergraph.graphql'),
      onSubschemaConfig: (subschema) => {
        const service = serviceNames.find((name) => new URL(subschema.endpoint ?? '').host === name);
        if (!service) throw new Error(`The supergraph has an unknown subgraph, ${subschema.name}.`);
        this.#subgraphSchemas.set(service, subschema.schema);
        subschema.executor = (request) => this.#delegate(service, request) as never;
      },
    });
  }

  async execute(execution: Execution): Promise<Outcome> {
    const { query, variables, operationName, document, kind, caller } = execution;
    const resolver = this.#soleResolverOf(document);
    if (resolver === 'introspection') return this.#run(this.apiSchema, execution, { caller });
    if (resolver === 'several') return this.#run(this.#stitched, execution, { caller });
    try {
      return await this.#call(resolver, { query, variables, operationName }, kind, caller);
    } catch (error) {
      return this.#run(this.#stitched, execution, { caller, failure: toFault(error, this.#log) });
    }
  }

  subscribe(execution: Execution, signal: AbortSignal): Promise<Outcome> {
    return this.#run(this.#stitched, execution, { caller: execution.caller, signal });
  }

  /** Most operations need one subgraph. Handing those over whole spares planning and a second pass over the result. */
  readonly #soleResolverOf = memoize1((document: DocumentNode): ServiceName | 'introspection' | 'several' => {
    let introspects = false;
    let hasOwnFields = false;
    visit(document, {
      Field({ name }) {
        if (name.value === '__schema' || name.value === '__type') introspects = true;
        else if (name.value !== '__typename') hasOwnFields = true;
        return name.value.startsWith('__') ? false : undefined;
      },
      FragmentDefinition: ({ typeCondition }) => (typeCondition.name.value.startsWith('__') ? false : undefined),
    });
    if (!hasOwnFields) return 'introspection';
    if (introspects) return 'several';
    const sole = [...this.#subgraphSchemas].find(([, schema]) => canRun(schema, document));
    return sole?.[0] ?? 'several';
  });

  async #run(
    schema: GraphQLSchema,
    { document, variables, operationName }: Execution,
    contextValue: Context,
  ): Promise<Outcome> {
    return (await normalizedExecutor({
      schema,
      document,
      variableValues: variables,
      operationName,
      contextValue,
    })) as Outcome;
  }

  async #delegate(service: ServiceName, request: ExecutionRequest): Promise<unknown> {
    const { caller, failure, signal } = request.context as Context;
    const operation = { query: printOnce(request.document), variables: request.variables };
    try {
      if (failure) throw failure;
      const { operationType = OperationTypeNode.QUERY } = request;
      if (signal && operationType === OperationTypeNode.SUBSCRIPTION)
        return await this.#links[service].subscribe(operation, caller, signal);
      return await this.#call(service, operation, operationType, caller);
    } catch (error) {
      // A rejection would fail the other subgraphs' fields too.
      return failedResult(request.document, toFault(error, this.#log));
    }
  }

  #call(
    service: ServiceName,
    operation: Operation,
    kind: OperationTypeNode,
    caller: Caller,
  ): Promise<FormattedExecutionResult> {
    const isRepeatable = kind !== OperationTypeNode.MUTATION;
    const timeoutMillis = this.#timeouts[isRepeatable ? 'query' : 'mutation'];
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(tooSlow(service, timeoutMillis)), timeoutMillis);
      this.#links[service]
        .execute(operation, { caller, timeoutMillis, isRepeatable })
        .then(resolve, reject)
        .finally(() => clearTimeout(deadline));
    });
  }
}

function failedResult(document: DocumentNode, fault: Fault): FormattedExecutionResult {
  const keys: string[] = [];
  visit(document, {
    Field({ alias, name }) {
      keys.push((alias ?? name).value);
      return false;
    },
  });
  return {
    data: Object.fromEntries(keys.map((key) => [key, null])),
    errors: keys.map((key) => ({ ...formatFault(fault), path: [key] })),
  };
}

/** Validation alone passes any mutation on a schema that has none. */
function canRun(schema: GraphQLSchema, document: DocumentNode): boolean {
  return (
    document.definitions.every(
      (node) => node.kind !== Kind.OPERATION_DEFINITION || schema.getRootType(node.operation),
    ) && validate(schema, document, undefined, { maxErrors: 1 }).length === 0
  );
}
