// Keeps the published interfaces: `publish` writes schema.graphql, `check` is part of the lint, and `release` records
// the baseline of package.json's version.
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { composeSupergraph } from '../supergraph.ts';
import { recordRelease } from './baseline.ts';
import { checkInterfaces, publishSchema } from './published.ts';

const root = join(import.meta.dirname, '../..');

function run(command: string | undefined, sdl: string): string[] {
  if (command === 'check') return checkInterfaces(root, sdl);
  if (command === 'release') return recordRelease(root, sdl, manifest.version);
  if (command !== 'publish') return ['Give one of: publish, check, release.'];
  publishSchema(root, sdl);
  return [];
}

const problems = run(process.argv[2], composeSupergraph().publicSdl);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
