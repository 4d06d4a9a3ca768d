// The peer of bench/compatibility.ts: compatibility-kg's own resolvers and database on Apollo's parts as they come.
// It checks no key, applies no limit and writes no log.
//   stock-apollo.ts subgraph DATA STORE_ID | stock-apollo.ts gateway SUBGRAPH_URL
import { readFileSync } from 'node:fs';
import { startCompatibilityKg } from '@answergraph/compatibility-kg';
import { readTypeDefs, Runtime } from '@answergraph/service';
import { ApolloGateway, RemoteGraphQLDataSource } from '@apollo/gateway';
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { buildSubgraphSchema } from '@apollo/subgraph';

// The gateway would otherwise probe cloud metadata addresses and report to Apollo.
process.env.APOLLO_TELEMETRY_DISABLED = 'true';

const listen = { host: '127.0.0.1', port: 0 };

async function startSubgraph(data: string, storeId: string): Promise<{ url: string }> {
  const { subgraph } = await startCompatibilityKg(new Runtime(data, {}).hostOf('compatibility-kg'));
  const resolvers: Record<string, object> = {};
  for (const [type, fields] of subgraph.resolvers.flatMap((map) => Object.entries(map) as [string, object][])) {
    resolvers[type] = { ...resolvers[type], ...fields };
  }
  const schema = buildSubgraphSchema([
    { typeDefs: readTypeDefs(subgraph.schemaFolder), resolvers: resolvers as never },
  ]);
  const context = () => Promise.resolve({ caller: { storeId, role: 'STOREFRONT' } });
  return startStandaloneServer(new ApolloServer({ schema }), { listen, context });
}

function startGateway(url: string): Promise<{ url: string }> {
  const supergraphSdl = readFileSync(
    new URL('../../services/gateway/src/generated/supergraph.graphql', import.meta.url),
    'utf8',
  );
  const gateway = new ApolloGateway({ supergraphSdl, buildService: () => new RemoteGraphQLDataSource({ url }) });
  return startStandaloneServer(new ApolloServer({ gateway }), { listen });
}

const [part, first = '', second = ''] = process.argv.slice(2);
process.send?.((await (part === 'subgraph' ? startSubgraph(first, second) : startGateway(first))).url);
