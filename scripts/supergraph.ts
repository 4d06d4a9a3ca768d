import { readTypeDefs, serviceNames } from '@answergraph/service';
import { composeServices, compositionHasErrors, type CompositionSuccess } from '@theguild/federation-composition';

export function composeSupergraph(): CompositionSuccess {
  const result = composeServices(
    serviceNames.map((name) => ({
      name,
      url: `http://${name}/graphql`,
      typeDefs: readTypeDefs(new URL(`../services/${name}/schema/`, import.meta.url)),
    })),
  );
  if (compositionHasErrors(result)) {
    throw new Error(`The subgraphs do not compose:\n${result.errors.map((error) => error.message).join('\n')}`);
  }
  return result;
}
