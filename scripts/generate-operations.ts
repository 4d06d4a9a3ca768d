// Writes src/generated/operations.ts for the project in the working folder: each operation of its .graphql files, typed.
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as documentNodes from '@graphql-codegen/typed-document-node';
import * as operations from '@graphql-codegen/typescript-operations';
import { buildSchema, parse } from 'graphql';
import { composeSupergraph } from './supergraph.ts';

const { publicSdl } = composeSupergraph();
const filename = 'src/generated/operations.ts';
const source = await codegen({
  filename,
  schema: parse(publicSdl),
  schemaAst: buildSchema(publicSdl),
  documents: globSync('src/**/*.graphql').map((location) => ({
    location,
    document: parse(readFileSync(location, 'utf8')),
  })),
  plugins: [{ operations: {} }, { documentNodes: {} }],
  pluginMap: { operations, documentNodes },
  config: {
    documentMode: 'string',
    immutableTypes: true,
    useTypeImports: true,
    skipTypename: true,
    scalars: { ID: 'string' },
  },
});
mkdirSync('src/generated', { recursive: true });
writeFileSync(filename, source);
