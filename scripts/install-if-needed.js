// Lets `npm start` and `npm test` work on a fresh clone and after a pull. Runs on the host's Node, with no dependency.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isInstalled =
  changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json') &&
  changedAt('node_modules/node/bin') > 0;
// `npm ci` builds too. A build with nothing to do is served from Nx's cache.
execSync(isInstalled ? 'npm run --silent build' : 'npm ci --include=dev --loglevel=error', {
  stdio: 'inherit',
  // An npm that knows no `allowScripts` would let ONNX Runtime download its GPU libraries.
  env: { ...process.env, ONNXRUNTIME_NODE_INSTALL: 'skip' },
});
