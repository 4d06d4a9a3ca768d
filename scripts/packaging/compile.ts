import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { findPackageJSON, isBuiltin, stripTypeScriptTypes } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** In an import, or in the URL of a child process or worker. */
const ownModule = /(?<=['"])(\.\.?\/[\w./-]+\.ts|@answergraph\/[\w./-]+)(?=['"])/g;

/**
 * Node strips no types under node_modules, and a tarball holds no links between workspaces. So each module becomes
 * JavaScript that names the others by path. Lines stay where they were, and stack traces fit the source.
 */
export function compileInPlace(dist: string, workspace: string): void {
  for (const file of globSync(join(workspace, 'src/**/*.ts'), { cwd: dist })) {
    const code = stripTypeScriptTypes(readFileSync(join(dist, file), 'utf8')).replaceAll(ownModule, (name) =>
      asJavaScript(name.startsWith('.') ? name : pathTo(name, file)),
    );
    const target = resolve(dist, asJavaScript(file));
    writeFileSync(target, code);
    rmSync(join(dist, file));
    for (const { fileName: name } of ts.preProcessFile(code).importedFiles) {
      if (name.startsWith('.') || isBuiltin(name) || findPackageJSON(name, target)?.startsWith(resolve(dist))) continue;
      throw new Error(`${file} imports ${name}, which would not be installed: it is in no "dependencies".`);
    }
  }
}

function pathTo(name: string, importer: string): string {
  return `./${relative(dirname(importer), fileURLToPath(import.meta.resolve(name))).replaceAll(sep, '/')}`;
}

function asJavaScript(path: string): string {
  return path.replace(/\.ts$/, '.js');
}
