// Installs the package outside the checkout as a user would, from a tarball and from a git URL, and uses each copy.
// The tarball holds the working tree; the git URL, the last commit. `check-install.ts tarball` or `git` checks one.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { checkMainJob } from './main-job.ts';

const checkout = process.cwd();

/** As in a new shell: the host's own Node, and nothing of the npm that runs this script. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|ANSWERGRAPH_|DATABASE_URL|TYPEDB_)/.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
}

const sources: Record<string, (folder: string) => Promise<string>> = {
  async tarball(folder) {
    const printed = await run(checkout, 'npm', 'pack', '--pack-destination', folder);
    return `./${printed.split('\n').at(-1)}`;
  },
  git: () => Promise.resolve(`git+${pathToFileURL(checkout).href}`),
};

async function check(way: string): Promise<void> {
  const source = sources[way];
  assert(source, `Expected ${Object.keys(sources).join(' or ')}, not ${way}.`);
  const start = performance.now();
  using folder = mkdtempDisposableSync(join(tmpdir(), 'answergraph install '));
  writeFileSync(join(folder.path, 'package.json'), '{}');
  await run(folder.path, 'npm', 'install', await source(folder.path));

  const bin = join(folder.path, 'node_modules/.bin/answergraph');
  const key = await run(folder.path, bin, 'key', 'create', '--store', 'shop', '--role', 'admin');
  const server = spawn(bin, ['serve', '--port', '0'], { cwd: folder.path, env, stdio: ['ignore', 'inherit', 'pipe'] });
  const exited = once(server, 'close');
  const log: string[] = [];
  try {
    const url = await new Promise<string>((resolve, reject) => {
      createInterface(server.stderr).on('line', (line) => {
        log.push(line);
        if (line.includes('"msg":"listening"')) resolve((JSON.parse(line) as { url: string }).url);
      });
      server.on('close', () => reject(new Error('`answergraph serve` ended.')));
    });
    await checkMainJob(url, key);
  } catch (error) {
    console.error(log.join('\n'));
    throw error;
  } finally {
    server.kill();
    await exited;
  }
  assert.equal(server.exitCode, 0);
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `Installed from ${way} on Node ${await run(folder.path, 'node', '--version')} and used, in ${seconds} s.`,
  );
}

const ways = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sources);
// Each cleans up after itself before a failure of the other ends the process.
for (const result of await Promise.allSettled(ways.map(check))) if (result.status === 'rejected') throw result.reason;
