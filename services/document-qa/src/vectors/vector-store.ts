import type { Engine } from '@answergraph/database';
import { sql } from 'kysely';
import { bytesOf, float32sOf } from '../bytes.ts';
import { inOrder, type Edition } from '../graph/editions.ts';
import type { Db, ManualDatabase } from '../tables.ts';

/** One model's vectors of one edition. */
export interface VectorSource extends Edition {
  readonly model: string;
}

export interface PassageVectors {
  readonly position: number;
  readonly hash: string;
  readonly vector: Float32Array;
  readonly sentenceVectors: Buffer;
}

interface VectorColumn {
  encode(vector: Float32Array): Buffer | string;
  readonly select: string;
  decode(bytes: Buffer): Float32Array;
}

const vectorColumns: Readonly<Record<Engine, VectorColumn>> = {
  sqlite: { encode: bytesOf, select: 'vector', decode: float32sOf },
  postgres: {
    encode: (vector) => `[${vector.join()}]`,
    // pgvector's binary form, four bytes of header and big-endian floats, is read several times faster than its text.
    select: 'vector_send(vector)',
    decode: (bytes) => float32sOf(bytes.subarray(4).swap32()),
  },
};

/** A job that is taken up again writes the same rows, which are then left as they are. */
export async function writeVectors(
  db: Db,
  engine: Engine,
  source: VectorSource,
  passages: readonly PassageVectors[],
): Promise<void> {
  await db
    .insertInto('passageVectors')
    .values(passages.map((row) => ({ ...source, ...row, vector: vectorColumns[engine].encode(row.vector) })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function selectVectors(db: Db, { storeId, editionId, model }: VectorSource) {
  return db
    .selectFrom('passageVectors')
    .select(['position', 'hash'])
    .where('storeId', '=', storeId)
    .where('editionId', '=', editionId)
    .where('model', '=', model)
    .orderBy('position');
}

async function withVectors(query: ReturnType<typeof selectVectors>, engine: Engine): Promise<PassageVectors[]> {
  const column = vectorColumns[engine];
  const rows = await query.select(['sentenceVectors', sql.raw<Buffer>(column.select).as('vector')]).execute();
  return rows.map((row) => ({ ...row, vector: column.decode(row.vector) }));
}

export function readVectors({ query, engine }: ManualDatabase, source: VectorSource): AsyncGenerator<PassageVectors[]> {
  return inOrder((from, limit) =>
    withVectors(selectVectors(query, source).where('position', '>=', from).limit(limit), engine),
  );
}

/** Finds the vectors that an earlier edition has for the same texts. */
export async function reusableVectors(
  { query, engine }: ManualDatabase,
  source: VectorSource,
): Promise<(hashes: readonly string[]) => Promise<PassageVectors[]>> {
  const positions = new Map<string, number>();
  const pages = inOrder((from, limit) =>
    selectVectors(query, source).where('position', '>=', from).limit(limit).execute(),
  );
  for await (const rows of pages) for (const { hash, position } of rows) positions.set(hash, position);
  return async (hashes) => {
    const known = hashes.flatMap((hash) => positions.get(hash) ?? []);
    return known.length > 0 ? withVectors(selectVectors(query, source).where('position', 'in', known), engine) : [];
  };
}
