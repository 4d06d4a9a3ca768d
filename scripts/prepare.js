// npm runs this after an install in the checkout, and before it packs the checkout or a clone from a git URL.
// Runs on the host's Node, with no dependency.
import { execSync } from 'node:child_process';
import { isAbsolute } from 'node:path';

// The commands below must act on this folder, even during a global install.
const { npm_package_resolved: resolved = '', npm_config_global, npm_config_location, ...env } = process.env;
const isGlobal = npm_config_global === 'true' || npm_config_location === 'global';
// npm names a folder here only when it packs. `prepack` would say it more plainly, but is not run for a git URL.
const isPacking = isAbsolute(resolved);

/** @param {string} command */
const run = (command) => execSync(command, { env, stdio: ['ignore', process.stderr, 'inherit'] });

if (isPacking) {
  run('node scripts/install-if-needed.js');
  // A tarball may be installed on any machine; a clone is installed on the one that builds it.
  const isTarball = env.npm_command === 'pack' || env.npm_command === 'publish';
  run(`npm run --silent dist -- ${isTarball ? '--all-platforms' : ''}`);
} else if (isGlobal && env._PACOTE_NO_PREPARE_) {
  // npm has linked its temporary clone globally, in place of installing the clone's dependencies, and will delete it.
  console.error('npm cannot install globally from a git URL. Run `npm pack GIT_URL`, and install that file globally.');
  process.exitCode = 1;
} else {
  run('npm run --silent build');
}
