import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, type DocumentNode } from 'graphql';

/** A subgraph's SDL: what all subgraphs share, then every .graphql file of its folder. */
export function readTypeDefs(schemaFolder: URL): DocumentNode {
  const sources = [new URL('../../schema/', import.meta.url), schemaFolder].flatMap((folder) => {
    const cwd = fileURLToPath(folder);
    return globSync('*.graphql', { cwd })
      .sort()
      .map((file) => readFileSync(join(cwd, file), 'utf8'));
  });
  return parse(sources.join('\n'));
}
