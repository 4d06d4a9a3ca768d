#!/usr/bin/env node
// Runs on Node 20 too, and there hands over to the Node 24 that is installed as a dependency.
import { spawn } from 'node:child_process';
import module from 'node:module';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';

if (Number.parseInt(process.versions.node) >= 24) {
  // graphql-js checks far less on each request in this mode.
  process.env.NODE_ENV ??= 'production';
  module.enableCompileCache();
  await import('@answergraph/cli/main');
} else {
  const node = module
    .createRequire(import.meta.url)
    .resolve(process.platform === 'win32' ? 'node/bin/node.exe' : 'node/bin/node');
  // The channel closes however this process ends, which tells the child to stop.
  const child = spawn(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}
