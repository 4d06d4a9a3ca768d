// Packs libs/client as JavaScript with declarations, into the folder given or the working one.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const root = join(import.meta.dirname, '../..');
const client = join(root, 'libs/client');
using folder = mkdtempDisposableSync(join(tmpdir(), 'answergraph-client-'));

const emit = ['--noEmit', 'false', '--declaration', '--rewriteRelativeImportExtensions', '--target', 'es2022'];
const places = ['--project', client, '--rootDir', join(client, 'src'), '--outDir', folder.path];
execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), ...places, ...emit], {
  stdio: 'inherit',
});

const { name, version, license, type, dependencies } = JSON.parse(
  readFileSync(join(client, 'package.json'), 'utf8'),
) as Record<string, unknown>;
const manifest = { name, version, license, type, exports: './index.js', dependencies };
writeFileSync(join(folder.path, 'package.json'), JSON.stringify(manifest, null, 2));
copyFileSync(join(root, 'LICENSE'), join(folder.path, 'LICENSE'));
execFileSync('npm', ['pack', '--silent', '--pack-destination', resolve(process.argv[2] ?? '.')], {
  cwd: folder.path,
  stdio: 'inherit',
});
