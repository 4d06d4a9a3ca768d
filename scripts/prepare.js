// npm runs this after an install in the checkout, and before it packs the checkout or a clone from a git URL.
// Runs on the host's Node, with no dependency.
import { execSync } from 'node:child_process';

// npm sets this only when it packs. `prepack` would say it more plainly, but is not run for a git URL.
const { npm_package_resolved: packedFolder, ...env } = process.env;

/** @param {string} command */
const run = (command) => execSync(command, { env, stdio: ['ignore', process.stderr, 'inherit'] });

if (packedFolder) {
  run('node scripts/install-if-needed.js');
  // A tarball may be installed on any machine; a clone is installed on the one that builds it.
  const isTarball = env.npm_command === 'pack' || env.npm_command === 'publish';
  run(`npm run --silent dist -- ${isTarball ? '--all-platforms' : ''}`);
} else {
  run('npm run --silent build');
}
