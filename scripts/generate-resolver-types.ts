// Writes src/generated/resolvers.ts for the service in the working folder, from its SDL and its codegen.json.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readTypeDefs } from '@answergraph/service';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as resolvers from '@graphql-codegen/typescript-resolvers';

const filename = 'src/generated/resolvers.ts';
const source = await codegen({
  filename,
  schema: readTypeDefs(pathToFileURL('schema/')),
  documents: [],
  skipDocumentsValidation: true,
  plugins: [{ typescript: {} }, { resolvers: {} }],
  pluginMap: { typescript, resolvers },
  config: {
    federation: true,
    enumsAsTypes: true,
    immutableTypes: true,
    useTypeImports: true,
    skipTypename: true,
    contextType: '@answergraph/service#RequestContext',
    ...(JSON.parse(readFileSync('codegen.json', 'utf8')) as object),
  },
});
mkdirSync('src/generated', { recursive: true });
writeFileSync(filename, source);
