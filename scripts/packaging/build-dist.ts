// Writes dist/, which is all that the package and the image run: our code as JavaScript in the layout of the
// repository, beside the locked dependencies. They are copied in because onnxruntime-node's install script downloads
// from outside the registry, and a package cannot turn that off for those who install it.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { compileInPlace } from './compile.ts';

interface LockedPackage {
  readonly dev?: boolean;
  readonly link?: boolean;
}

const dist = 'dist';
const { values: options } = parseArgs({ options: { 'all-platforms': { type: 'boolean' } } });
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as {
  packages: Record<string, LockedPackage>;
};

const forDevelopers = /\.test\.ts$|(^|\/)(testing\.ts|tsconfig\.json|codegen\.json|testing|fixtures|reference)$/;
const neverRun = /\.(map|[cm]?ts)$/;
const nativeBuild = /^(?:bin\/napi-v\d+\/(\w+)\/(\w+)|prebuilds\/([a-z0-9]+)-(\w+))/;

function isForAnotherPlatform(path: string): boolean {
  const [platform, arch] = nativeBuild.exec(path)?.slice(1).filter(Boolean) ?? [];
  return platform !== undefined && !(platform.startsWith(process.platform) && arch === process.arch);
}

/** Leaves out nested node_modules, which the lock file lists by themselves, and dotfiles, which `npm pack` would obey. */
function copy(folder: string, isLeftOut: (path: string) => boolean = () => false): void {
  const filter = (source: string): boolean => {
    const path = relative(folder, source).replaceAll(sep, '/');
    return !(path === 'node_modules' || basename(path).startsWith('.') || isLeftOut(path));
  };
  cpSync(folder, join(dist, folder), { recursive: true, filter });
}

rmSync(dist, { recursive: true, force: true });
const shipped = Object.keys(packages).filter(
  (folder) => !packages[folder]?.dev && !packages[folder]?.link && existsSync(folder),
);

for (const folder of shipped.filter((folder) => folder.includes('node_modules/'))) {
  // Node itself is an ordinary dependency, since it is fetched for the machine that installs it.
  if (/^node_modules\/node(-bin-setup)?(\/|$)/.test(folder)) continue;
  copy(folder, (path) => neverRun.test(path) || (!options['all-platforms'] && isForAnotherPlatform(path)));
}

const workspaces = shipped.filter((folder) => /^(apps|libs|services)\/[^/]+$/.test(folder));
for (const folder of workspaces) {
  // These run in a browser, from their builds.
  const isBrowserSource = (path: string): boolean =>
    ['apps/console', 'apps/widget'].includes(folder) && !/^($|generated|package\.json)/.test(path);
  copy(folder, (path) => forDevelopers.test(path) || isBrowserSource(path));
}
copy('examples');
for (const folder of workspaces) compileInPlace(dist, folder);
