import { Fault } from '@answergraph/service';
import type { Transaction } from 'kysely';
import { lockStore } from '../changes/change-log.ts';
import type { Database } from '../database.ts';
import { countUnfinished, enqueueJob, type Job, type NewJob } from '../jobs/jobs.ts';
import { shared } from '../shared-tables.ts';
import { chunkBytes, storeUpload } from './uploads.ts';

const maxUnfinishedJobs = 10_000;

/** GraphQL's FileInput. */
export interface FileInput {
  readonly name: string;
  readonly text?: string | null | undefined;
  readonly base64?: string | null | undefined;
  readonly upload?: string | null | undefined;
}

/**
 * Stores a file and queues the job that will read it with `readJobFile`. `alsoWrite` joins the job's transaction.
 * `field` is the path to the FileInput, for messages.
 */
export async function enqueueFileJob<Tables, Payload>(
  database: Database<Tables>,
  job: NewJob<Payload>,
  file: FileInput,
  field: readonly string[],
  alsoWrite?: (trx: Transaction<Tables>, job: Job<Payload, never>) => Promise<void>,
): Promise<Job<Payload, never>> {
  if ([file.text, file.base64, file.upload].filter((given) => given != null).length !== 1) {
    throw new Fault('INVALID_INPUT', 'A file needs exactly one of `text`, `base64` and `upload`.', { field });
  }
  const uploadId = file.upload ?? (await storeUpload(database.query, job.storeId, chunksOf(bytesOf(file, field)))).id;
  return database.write(async (trx) => {
    await lockStore(trx, job.storeId);
    if ((await countUnfinished(trx, job.storeId)) >= maxUnfinishedJobs) {
      throw new Fault(
        'OVERLOADED',
        `The store has its limit of ${maxUnfinishedJobs} jobs waiting. Try again when some are done.`,
      );
    }
    const queued = await enqueueJob(trx, job);
    const { numUpdatedRows } = await shared(trx)
      .updateTable('uploads')
      .set({ jobId: queued.id })
      .where('id', '=', uploadId)
      .where('storeId', '=', job.storeId)
      .where('size', 'is not', null)
      .where('jobId', 'is', null)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) {
      throw new Fault('NOT_FOUND', 'No such upload. An upload can be used once, within a day.', {
        field: [...field, 'upload'],
      });
    }
    await alsoWrite?.(trx, queued);
    return queued;
  });
}

function bytesOf({ name, text, base64 }: FileInput, field: readonly string[]): Buffer {
  const encoded = base64?.replace(/\s+/g, '');
  // Buffer.from would skip whatever is not base64 and give other bytes than were meant.
  if (encoded !== undefined && /[^\w+/-]/.test(encoded.replace(/={1,2}$/, ''))) {
    throw new Fault('INVALID_INPUT', '`base64` holds characters that are not base64.', { field: [...field, 'base64'] });
  }
  const bytes = encoded === undefined ? Buffer.from(text ?? '') : Buffer.from(encoded, 'base64');
  if (bytes.length === 0) throw new Fault('FILE_EMPTY', `${name} is empty.`, { field });
  return bytes;
}

function* chunksOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes);
}
