import { randomUUID } from 'node:crypto';
import { Fault, sendJson, type Route } from '@answergraph/service';
import type { Kysely } from 'kysely';
import { lockStore } from '../changes/change-log.ts';
import type { Database } from '../database.ts';
import { shared } from '../shared-tables.ts';

const maxFileBytes = 200 * 2 ** 20;
export const chunkBytes = 2 ** 20;
const unclaimedLifetimeMillis = 24 * 3_600_000;

function checkSize(size: number): void {
  if (size > maxFileBytes)
    throw new Fault('FILE_TOO_LARGE', `The file is larger than the limit of ${maxFileBytes / 2 ** 20} MiB.`);
}

/** Keeps a file in the database, where any replica can read it, in chunks so that no write is long. */
export async function storeUpload<Tables>(
  db: Kysely<Tables>,
  storeId: string,
  source: AsyncIterable<Buffer> | Iterable<Buffer>,
): Promise<{ id: string; size: number }> {
  const tables = shared(db);
  const id = randomUUID();
  const now = Date.now();
  await tables
    .deleteFrom('uploads')
    .where('jobId', 'is', null)
    .where('createdAt', '<', now - unclaimedLifetimeMillis)
    .execute();
  await tables.insertInto('uploads').values({ id, storeId, createdAt: now }).execute();
  let size = 0;
  let stored = 0;
  const pending: Buffer[] = [];
  const flush = async (): Promise<void> => {
    await tables
      .insertInto('uploadChunks')
      .values({ uploadId: id, position: stored, bytes: Buffer.concat(pending.splice(0)) })
      .execute();
    stored = size;
  };
  try {
    for await (const piece of source) {
      checkSize((size += piece.length));
      pending.push(piece);
      if (size - stored >= chunkBytes) await flush();
    }
    if (size === 0) throw new Fault('FILE_EMPTY', 'The file is empty.');
    if (size > stored) await flush();
    await tables.transaction().execute(async (trx) => {
      await lockStore(trx, storeId);
      await trx.updateTable('uploads').set({ size }).where('id', '=', id).execute();
    });
    return { id, size };
  } catch (error) {
    await tables.deleteFrom('uploads').where('id', '=', id).execute();
    throw error;
  }
}

/** The file that was given with a job. It is discarded when the job ends. */
export async function readJobFile<Tables>(db: Kysely<Tables>, jobId: string): Promise<Buffer> {
  const tables = shared(db);
  const { id, size } = await tables
    .selectFrom('uploads')
    .select(['id', 'size'])
    .where('jobId', '=', jobId)
    .executeTakeFirstOrThrow();
  const file = Buffer.allocUnsafeSlow(size ?? 0);
  for (let position = 0; position < file.length;) {
    const { bytes } = await tables
      .selectFrom('uploadChunks')
      .select('bytes')
      .where('uploadId', '=', id)
      .where('position', '=', position)
      .executeTakeFirstOrThrow();
    position += bytes.copy(file, position);
  }
  return file;
}

/** The streamed PUT. Its reply holds the id to give as `FileInput.upload`. */
export function uploadRoute<Tables>(database: Database<Tables>, path: string): Route {
  return {
    method: 'PUT',
    path,
    role: 'PARTNER',
    async handle(request, response, caller) {
      checkSize(Number(request.headers['content-length'] ?? 0));
      const body = request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
      const { id, size } = await storeUpload(database.query, caller.storeId, body);
      sendJson(response, 201, { upload: id, size });
    },
  };
}
