// released/VERSION holds the schema and the protos as that version offered them. They are files, so that a shallow clone
// has them, and compressed, so that no formatter or search-and-replace changes them along with the source.
import { execFileSync, spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { buildSchema } from 'graphql';
import { findSchemaBreaks } from './schema-rules.ts';

const buf = fileURLToPath(import.meta.resolve('@bufbuild/buf/bin/buf'));
const byVersion = new Intl.Collator('en', { numeric: true }).compare;
/** The versions of one line are compatible: 1.x, 2.x and, before 1.0, 0.1.x, 0.2.x. */
const lineOf = (version: string): string | undefined => /^(0\.)?\d+/.exec(version)?.[0];

export function lastRelease(root: string): string | undefined {
  return globSync('*.*.*', { cwd: join(root, 'released') })
    .sort(byVersion)
    .at(-1);
}

/** What the schema `sdl` and the protos under `root` would break for a client of that release. */
export function findBreaks(root: string, sdl: string, version: string): string[] {
  const folder = join('released', version);
  const released = buildSchema(gunzipSync(readFileSync(join(root, folder, 'schema.graphql.gz'))).toString());
  const against = join(folder, 'protos.binpb.gz');
  const protos = spawnSync(process.execPath, [buf, 'breaking', '--against', against], { cwd: root, encoding: 'utf8' });
  const protoBreaks = protos.status === 0 ? [] : (protos.stdout + protos.stderr).trim().split('\n');
  return [...findSchemaBreaks(released, buildSchema(sdl)), ...protoBreaks].map((text) => `Breaks ${version}: ${text}`);
}

/** Makes today's interfaces the baseline, or gives the reasons not to. */
export function recordRelease(root: string, sdl: string, version: string): string[] {
  if (!/^\d+\.\d+\.\d+$/.test(version)) return [`${version} is not a release's version, such as 1.2.0.`];
  const last = lastRelease(root);
  if (last && byVersion(version, last) <= 0) return [`${last} is released. Raise the version in package.json first.`];
  const breaks = last && lineOf(last) === lineOf(version) ? findBreaks(root, sdl, last) : [];
  if (breaks.length > 0)
    return [...breaks, 'A breaking change needs a new major version (before 1.0, a new minor one).'];

  const image = execFileSync(process.execPath, [buf, 'build', '--exclude-source-info', '--output', '-'], { cwd: root });
  const folder = join(root, 'released', version);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'protos.binpb.gz'), gzipSync(image));
  writeFileSync(join(folder, 'schema.graphql.gz'), gzipSync(sdl));
  return [];
}
