import { constants } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Fault } from '@answergraph/service';
import { backupLine, formatName, formatVersion, type BackupLine } from './format.ts';

/** So that some other archive is refused at once, however far it would inflate. */
const maxHeaderBytes = 4_096;
/** No longer line can have been written. */
const maxLineBytes = constants.MAX_STRING_LENGTH;

/** Throws after the last line if the file breaks off. */
export async function* readBackup(path: string): AsyncGenerator<BackupLine> {
  let last: BackupLine | undefined;
  try {
    for await (const text of linesOf(
      pipeline(createReadStream(path), createGunzip({ chunkSize: 2 ** 18 }), () => {}),
    )) {
      const line = backupLine.safeParse(JSON.parse(text)).data;
      if (!line || (!last && line.is !== formatName)) throw new Error('it has a line of another format.');
      if (line.is === formatName && line.version > formatVersion) throw needsLaterRelease(`format ${line.version}`);
      yield (last = line);
    }
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    const reason = (cause as Error).message.slice(0, 200);
    throw new Fault('FILE_UNREADABLE', `${path} cannot be read as a backup: ${reason}`, { cause });
  }
  if (last?.is !== 'end') throw new Fault('FILE_UNREADABLE', `${path} is not a whole backup.`);
}

async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const pieces: Buffer[] = [];
  let [length, limit] = [0, maxHeaderBytes];
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf('\n', start) + 1 || chunk.length;
      pieces.push(chunk.subarray(start, end));
      length += end - start;
      if (length > limit) throw new Error(`a line is past the limit of ${limit.toLocaleString('en')} bytes.`);
      start = end;
      if (chunk[end - 1] !== 10) continue;
      yield Buffer.concat(pieces.splice(0)).toString();
      [length, limit] = [0, maxLineBytes];
    }
  }
}

export function needsLaterRelease(feature: string): Fault {
  return new Fault('FILE_UNREADABLE', `The backup needs a later release: it has ${feature}.`);
}
