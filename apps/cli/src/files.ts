import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Fault } from '@answergraph/service/fault';

/** Read from the disk only as it is sent. */
export async function openFile(path: string): Promise<File> {
  if (!(await stat(path)).isFile()) throw new Fault('INVALID_INPUT', `${path} is not a file.`);
  return new File([await openAsBlob(path)], basename(path));
}
