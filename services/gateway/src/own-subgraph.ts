import { readSettings, secretsSetting, type Host, type Service } from '@answergraph/service';
import { Authenticator } from './access/authenticator.ts';
import { keyResolvers } from './access/key-resolvers.ts';
import { startStoreDeletion } from './access/store-deletion.ts';
import { storeResolvers } from './access/store-resolvers.ts';
import { openAccessDatabase } from './access/tables.ts';
import { productResolvers } from './product.ts';

export async function startOwnSubgraph(host: Host): Promise<Service & { readonly authenticator: Authenticator }> {
  const { ANSWERGRAPH_OPERATOR_KEY = [] } = readSettings(host.env, {
    ANSWERGRAPH_OPERATOR_KEY: secretsSetting.optional(),
  });
  const database = await openAccessDatabase(host);
  const authenticator = new Authenticator(database.query, ANSWERGRAPH_OPERATOR_KEY);
  const deleteStore = startStoreDeletion(host, database);
  return {
    authenticator,
    subgraph: {
      schemaFolder: new URL('../schema/', import.meta.url),
      resolvers: [
        keyResolvers(database, authenticator),
        storeResolvers(database, authenticator, deleteStore),
        productResolvers,
      ],
    },
    notReady: () => database.notReady(),
  };
}
