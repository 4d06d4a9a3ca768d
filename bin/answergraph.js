#!/usr/bin/env node
// Runs on Node 20 too, and there hands over to the Node 24 that is installed as a dependency.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import module from 'node:module';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';

// On a host with much memory, V8 would let garbage grow to several times what is live. It takes these only at its start.
const heapFlags = ['--max-semi-space-size=16', '--heap-growing-percent=70'];
const nodeArguments = [...heapFlags, ...process.execArgv, fileURLToPath(import.meta.url), ...process.argv.slice(2)];

if (Number.parseInt(process.versions.node) >= 24) {
  const serves = ['serve', 'demo'].includes(process.argv[2] ?? '');
  if (serves && process.platform !== 'win32' && !heapFlags.every((flag) => process.execArgv.includes(flag)))
    process.execve?.(process.execPath, [process.execPath, ...nodeArguments], process.env);
  // graphql-js checks far less on each request in this mode.
  process.env.NODE_ENV ??= 'production';
  module.enableCompileCache();
  // A checkout runs its source; the package and the image have only dist/.
  const source = new URL('../apps/cli/src/main.ts', import.meta.url);
  await import((existsSync(source) ? source : new URL('../dist/apps/cli/src/main.js', import.meta.url)).href);
} else {
  const node = module
    .createRequire(import.meta.url)
    .resolve(process.platform === 'win32' ? 'node/bin/node.exe' : 'node/bin/node');
  // The channel closes however this process ends, which tells the child to stop.
  const child = spawn(node, nodeArguments, {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}
