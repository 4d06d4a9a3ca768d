import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, printSchema } from 'graphql';
import { findBreaks, lastRelease } from './baseline.ts';
import { findUndescribed } from './schema-rules.ts';

function asPublished(sdl: string): string {
  return `# The public API. \`npm run schema\` writes this file from services/*/schema.\n\n${printSchema(buildSchema(sdl))}\n`;
}

export function publishSchema(root: string, sdl: string): void {
  writeFileSync(join(root, 'schema.graphql'), asPublished(sdl));
}

/** All that is wrong with the interfaces of the checkout at `root`, whose services compose to `sdl`. */
export function checkInterfaces(root: string, sdl: string): string[] {
  const path = join(root, 'schema.graphql');
  const isFresh = existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === asPublished(sdl);
  const release = lastRelease(root);
  return [
    ...(isFresh ? [] : ['schema.graphql is stale. Run `npm run schema`.']),
    ...findUndescribed(buildSchema(sdl)).map((name) => `${name} has no description.`),
    ...(release ? findBreaks(root, sdl, release) : ['released/ holds no baseline to compare the interfaces with.']),
  ];
}
