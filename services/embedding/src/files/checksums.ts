import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { ModelFile } from './model-files.ts';

export function sha256OfFile(path: string): Promise<string> {
  return digestOf(path, createHash('sha256'));
}

/** The hub lists a large file by its SHA-256, and a small one by its id as a git blob. */
export async function matchesChecksum(path: string, { bytes, checksum }: ModelFile): Promise<boolean> {
  const hash = checksum.length === 64 ? createHash('sha256') : createHash('sha1').update(`blob ${bytes}\0`);
  return (await digestOf(path, hash)) === checksum;
}

async function digestOf(path: string, hash: Hash): Promise<string> {
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}
