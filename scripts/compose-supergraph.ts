// Composes the subgraphs' SDL, so that the gateway starts without asking any of them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readTypeDefs, serviceNames } from '@answergraph/service';
import { composeServices, compositionHasErrors } from '@theguild/federation-composition';

const services = new URL('../services/', import.meta.url);
const result = composeServices(
  serviceNames.map((name) => ({
    name,
    url: `http://${name}/graphql`,
    typeDefs: readTypeDefs(new URL(`${name}/schema/`, services)),
  })),
);
if (compositionHasErrors(result)) {
  throw new Error(`The subgraphs do not compose:\n${result.errors.map((error) => error.message).join('\n')}`);
}
const generated = new URL('gateway/src/generated/', services);
mkdirSync(generated, { recursive: true });
writeFileSync(new URL('supergraph.graphql', generated), result.supergraphSdl);
writeFileSync(new URL('api.graphql', generated), result.publicSdl);
