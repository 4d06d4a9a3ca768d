import { statSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFiles, knownFiles, type ModelFile } from './model-files.ts';

/** Place and time of change stand in for a checksum, which would read hundreds of megabytes at every start. */
export function listLocalFolder(folder: string): ModelFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error('its folder does not exist');
  const present = knownFiles.flatMap((path) => {
    const stats = statSync(join(folder, path), { throwIfNoEntry: false });
    return stats ? [{ path, bytes: stats.size, checksum: `${folder} ${stats.size} ${stats.mtimeMs}` }] : [];
  });
  return chooseFiles(present);
}
