import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { buildSubgraphSchema } from '@apollo/subgraph';
import { isObjectType, type FormattedExecutionResult, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import type { Caller } from '../caller.ts';
import { cleanStrings } from '../clean-text.ts';
import { readJson, sendJson } from '../http/body.ts';
import { checkInput } from '../input.ts';
import { observe, type Carrier } from '../telemetry/observe.ts';
import type { Host, ServiceName } from '../service.ts';
import { enforceRoles } from './access.ts';
import type { RequestContext } from './context.ts';
import { formatError } from './errors.ts';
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

/** The gateway refuses a request past its own, lower limit; this one leaves room for how it rewrites the query. */
const maxBodyBytes = 64 * 2 ** 20;

const operationSchema = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

/** A service's Apollo subgraph, called directly within a process or over HTTP. */
export class Subgraph {
  readonly #server: ApolloServer<RequestContext>;

  readonly #service: ServiceName;

  private constructor(server: ApolloServer<RequestContext>, service: ServiceName) {
    this.#service = service;
    this.#server = server;
  }

  static async start({ schemaFolder, resolvers }: SubgraphDefinition, { service, log }: Host): Promise<Subgraph> {
    const schema = buildSubgraphSchema([
      { typeDefs: readTypeDefs(schemaFolder), resolvers: merge(resolvers) as never },
    ]);
    cleanArguments(schema);
    enforceRoles(schema);
    const server = new ApolloServer<RequestContext>({
      schema,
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
    return new Subgraph(server, service);
  }

  execute(operation: Operation, caller: Caller, from?: Carrier): Promise<FormattedExecutionResult> {
    return observe({ service: this.#service, protocol: 'graphql', operation: 'subgraph' }, from, async (call) => {
      const { body } = await this.#server.executeOperation(operation, { contextValue: { caller } });
      const result = body.kind === 'single' ? body.singleResult : body.initialResult;
      call.code = result.errors?.[0]?.extensions?.code as string | undefined;
      return result;
    });
  }

  async serve(request: IncomingMessage, response: ServerResponse, caller: Caller): Promise<void> {
    const { query, variables, operationName } = checkInput(operationSchema, await readJson(request, maxBodyBytes), [
      'body',
    ]);
    const operation = { query, variables: variables ?? undefined, operationName: operationName ?? undefined };
    sendJson(response, 200, await this.execute(operation, caller, request.headers));
  }

  stop(): Promise<void> {
    return this.#server.stop();
  }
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
    const { resolve } = field;
    if (!resolve || field.args.length === 0) continue;
    field.resolve = (source, args, context, info) => resolve(source, cleanStrings(args), context, info);
  }
}
