import { openAsBlob, readdirSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import { Fault } from '@answergraph/service/fault';

/** Read from the disk only as it is sent. */
export async function openFile(path: string): Promise<File> {
  if (!(await stat(path)).isFile()) throw new Fault('INVALID_INPUT', `${path} is not a file.`);
  return new File([await openAsBlob(path)], basename(path));
}

/** Each with its path within the folder. Leaves out what is hidden, and the lock files of an office program. */
export function filesIn(folder: string): { key: string; path: string }[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => ({ key: relative(folder, path).replaceAll(sep, '/'), path }))
    .filter(({ key }) => !/(^|\/)(\.|~\$)/.test(key))
    .sort((a, b) => a.key.localeCompare(b.key));
}
