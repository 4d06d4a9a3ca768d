import { ApolloServer, type ApolloServerOptionsWithGateway } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { buildSubgraphSchema } from '@apollo/subgraph';
import {
  createSourceEventStream,
  execute,
  isObjectType,
  parse,
  validate,
  type ExecutionResult,
  type FormattedExecutionResult,
  type GraphQLSchema,
} from 'graphql';
import type { Caller } from '../caller.ts';
import { cleanStrings } from '../clean-text.ts';
import { observe, type Carrier } from '../telemetry/observe.ts';
import type { Host } from '../service.ts';
import { enforceRoles } from './access.ts';
import type { RequestContext } from './context.ts';
import { formatError } from './errors.ts';
import { Executor } from './executor.ts';
import { readTypeDefs } from './type-defs.ts';

export interface SubgraphDefinition {
  readonly schemaFolder: URL;
  /** Resolver maps, one for each subject; they are merged. */
  readonly resolvers: readonly object[];
}

export interface Operation {
  readonly query: string;
  readonly variables?: Record<string, unknown> | undefined;
  readonly operationName?: string | undefined;
}

/** One result or, for a subscription that has begun, its events. */
export type Outcome = FormattedExecutionResult | AsyncIterable<FormattedExecutionResult>;

/** A service's Apollo subgraph, called directly within a process or over HTTP. */
export class Subgraph {
  readonly #server: ApolloServer<RequestContext>;

  readonly #schema: GraphQLSchema;
  readonly #host: Host;

  private constructor(server: ApolloServer<RequestContext>, schema: GraphQLSchema, host: Host) {
    this.#server = server;
    this.#schema = schema;
    this.#host = host;
  }

  static async start({ schemaFolder, resolvers }: SubgraphDefinition, host: Host): Promise<Subgraph> {
    const { log } = host;
    const schema = buildSubgraphSchema([
      { typeDefs: readTypeDefs(schemaFolder), resolvers: merge(resolvers) as never },
    ]);
    cleanArguments(schema);
    enforceRoles(schema);
    const server = new ApolloServer<RequestContext>({
      gateway: asGateway(schema),
      logger: log,
      stopOnTerminationSignals: false,
      includeStacktraceInErrorResponses: false,
      formatError: (formatted, error) => formatError(formatted, error, log),
      plugins: [
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginInlineTraceDisabled(),
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    });
    await server.start();
    return new Subgraph(server, schema, host);
  }

  execute(operation: Operation, caller: Caller, from?: Carrier): Promise<FormattedExecutionResult> {
    return observe({ service: this.#host.service, protocol: 'graphql', operation: 'subgraph' }, from, async (call) => {
      const { body } = await this.#server.executeOperation(operation, { contextValue: { caller } });
      const result = body.kind === 'single' ? body.singleResult : body.initialResult;
      call.code = result.errors?.[0]?.extensions?.code as string | undefined;
      return result;
    });
  }

  /** Apollo Server runs no subscriptions, so these go to the schema itself. The events end when `signal` aborts. */
  async subscribe(
    { query, variables, operationName }: Operation,
    caller: Caller,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const schema = this.#schema;
    const document = parse(query);
    const errors = validate(schema, document);
    if (errors.length > 0) return this.#format({ errors });
    const args = { schema, document, variableValues: variables, operationName };
    const source = await createSourceEventStream({ ...args, contextValue: { caller, signal } });
    if (!(Symbol.asyncIterator in source)) return this.#format(source);
    // Each event has a context of its own, since what a context has loaded would be stale by the next.
    const resultOf = async (rootValue: unknown): Promise<FormattedExecutionResult> =>
      this.#format(await execute({ ...args, rootValue, contextValue: { caller, signal } }));
    return (async function* () {
      for await (const event of source) yield await resultOf(event);
    })();
  }

  #format({ errors, ...result }: ExecutionResult): FormattedExecutionResult {
    return { ...result, errors: errors?.map((error) => formatError(error.toJSON(), error, this.#host.log)) };
  }

  stop(): Promise<void> {
    return this.#server.stop();
  }
}

/** Apollo Server takes an executor of our own only in the guise of a gateway. */
function asGateway(schema: GraphQLSchema): ApolloServerOptionsWithGateway<RequestContext>['gateway'] {
  const executor = new Executor(schema);
  return {
    onSchemaLoadOrUpdate(announce) {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => {};
    },
    load: () =>
      Promise.resolve({
        executor: ({ document, request: { operationName, variables }, context }) =>
          executor.run({ document, operationName, variables }, context),
      }),
    stop: () => Promise.resolve(),
  };
}

function merge(resolverMaps: readonly object[]): Record<string, object> {
  const merged: Record<string, object> = {};
  for (const [type, fields] of resolverMaps.flatMap((map) => Object.entries(map) as [string, object][])) {
    merged[type] = { ...merged[type], ...fields };
  }
  return merged;
}

function cleanArguments(schema: GraphQLSchema): void {
  const fields = Object.values(schema.getTypeMap()).flatMap((type) =>
    isObjectType(type) && !type.name.startsWith('__') ? Object.values(type.getFields()) : [],
  );
  for (const field of fields) {
    for (const step of ['resolve', 'subscribe'] as const) {
      const run = field[step];
      if (run && field.args.length > 0)
        field[step] = (source, args, context, info) => run(source, cleanStrings(args), context, info);
    }
  }
}
