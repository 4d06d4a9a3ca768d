import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApolloServer, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { buildSubgraphSchema } from '@apollo/subgraph';
import { isObjectType, type FormattedExecutionResult, type GraphQLSchema } from 'graphql';
import type { Caller } from '../caller.ts';
import { cleanStrings } from '../clean-text.ts';
import { readJson } from '../http.ts';
import type { Log } from '../log.ts';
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

/** A service's Apollo subgraph, called directly within a process or over HTTP. */
export class Subgraph {
  readonly #server: ApolloServer<RequestContext>;

  private constructor(server: ApolloServer<RequestContext>) {
    this.#server = server;
  }

  static async start({ schemaFolder, resolvers }: SubgraphDefinition, log: Log): Promise<Subgraph> {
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
    return new Subgraph(server);
  }

  async execute(operation: Operation, caller: Caller): Promise<FormattedExecutionResult> {
    const { body } = await this.#server.executeOperation(operation, { contextValue: { caller } });
    return body.kind === 'single' ? body.singleResult : body.initialResult;
  }

  async serve(request: IncomingMessage, response: ServerResponse, caller: Caller): Promise<void> {
    const { status, headers, body } = await this.#server.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method: 'POST',
        headers: new HeaderMap([['content-type', 'application/json']]),
        search: '',
        body: await readJson(request, maxBodyBytes),
      },
      context: () => Promise.resolve({ caller }),
    });
    response
      .writeHead(status ?? 200, Object.fromEntries(headers))
      .end(body.kind === 'complete' ? body.string : undefined);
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
