import { hash as hashOf } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { EmbedResponse } from '@answergraph/contracts/embedding/v1/embedding';
import { inBatches, type JobRun } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import { bytesOf, float32sOf } from '../bytes.ts';
import type { Document } from '../documents/documents.ts';
import type { Edition } from '../graph/editions.ts';
import { partsOf, type Passage } from '../graph/passages.ts';
import type { Peers } from '../peers.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import type { Family } from '../vectors/families.ts';
import { quantize } from '../vectors/quantize.ts';
import { reusableVectors, writeVectors, type PassageVectors } from '../vectors/vector-store.ts';

type Run = Pick<JobRun<Tables, unknown>, 'caller' | 'signal' | 'write'>;
type Vectors = Pick<PassageVectors, 'vector' | 'sentenceVectors'>;

export interface EmbeddingTask {
  readonly edition: Edition;
  readonly passages: readonly Passage[];
  readonly family: Family;
  readonly model: string;
  /** The version before, whose vectors serve for the passages that have not changed. */
  readonly previous?: Document | undefined;
  onProgress(share: number): void;
}

const passagesPerCall = 48;
/** The models work on one call while the other's vectors are written. */
const callsAtOnce = 2;
const callTimeoutMillis = 120_000;
const modelPollMillis = 100;

/** Gives the id of a family's vector model once it is loaded, which may take a download. */
export async function waitForModel({ embedding }: Peers, { caller, signal }: Run, family: Family): Promise<string> {
  for (;;) {
    const { ready, vectorModelId } = await embedding.prepareModels(caller, { family }, { signal });
    if (ready) return vectorModelId;
    await setTimeout(modelPollMillis, undefined, { signal });
  }
}

function* vectorsOf(response: EmbedResponse, texts: Iterable<readonly string[]>): Generator<Vectors> {
  const { dimensions } = response;
  const [vectors, partVectors] = [float32sOf(response.vectors), float32sOf(response.partVectors)];
  const rowOf = (all: Float32Array, row: number) => all.subarray(row * dimensions, (row + 1) * dimensions);
  let [text, part] = [0, 0];
  for (const parts of texts) {
    const sentenceVectors = new Int8Array((parts.length - 1) * dimensions);
    // The first part is the passage's headings.
    for (let sentence = 0; sentence < parts.length - 1; sentence++) {
      quantize(rowOf(partVectors, part + 1 + sentence), sentenceVectors.subarray(sentence * dimensions));
    }
    part += parts.length;
    yield { vector: rowOf(vectors, text++), sentenceVectors: bytesOf(sentenceVectors) };
  }
}

/** Writes one model's vectors for all passages of an edition, and gives how many passages the model had to read. */
export async function embedPassages(
  database: ManualDatabase,
  peers: Peers,
  { caller, signal, write }: Run,
  task: EmbeddingTask,
): Promise<number> {
  const { edition, passages, family, model, previous } = task;
  const findKnown = previous && (await reusableVectors(database, { ...previous, model }));
  let [embedded, done] = [0, 0];

  const embedBatch = async (batch: readonly Passage[]): Promise<void> => {
    const texts = batch.map((passage) => {
      const parts = partsOf(passage);
      return {
        position: passage.position,
        parts,
        hash: hashOf('sha256', JSON.stringify(parts), 'base64').slice(0, 22),
      };
    });
    const known = (await findKnown?.(texts.map(({ hash }) => hash))) ?? [];
    const vectors = new Map<string, Vectors | undefined>(known.map((row) => [row.hash, row]));
    const missing = new Map(texts.filter(({ hash }) => !vectors.has(hash)).map(({ hash, parts }) => [hash, parts]));
    if (missing.size > 0) {
      const response = await peers.embedding.embed(
        caller,
        {
          family,
          priority: 'PRIORITY_INDEXING',
          poolParts: true,
          texts: [...missing.values()].map((parts) => ({ parts })),
        },
        { signal, timeoutMillis: callTimeoutMillis },
      );
      if (response.modelId !== model) throw new Fault('MODEL_LOADING', 'The vector model changed during the job.');
      const fresh = [...vectorsOf(response, missing.values())];
      [...missing.keys()].forEach((hash, index) => vectors.set(hash, fresh[index]));
      embedded += missing.size;
    }
    const rows = texts.flatMap(({ position, hash }) => {
      const found = vectors.get(hash);
      return found ? { position, hash, vector: found.vector, sentenceVectors: found.sentenceVectors } : [];
    });
    const { storeId, editionId } = edition;
    await write((trx) => writeVectors(trx, database.engine, { storeId, editionId, model }, rows));
    task.onProgress((done += batch.length) / passages.length);
  };

  // The workers share one generator, which closes for all of them when one fails.
  const batches = inBatches(passages, passagesPerCall);
  const work = async (): Promise<void> => {
    for (const batch of batches) await embedBatch(batch);
  };
  await Promise.all(Array.from({ length: callsAtOnce }, work));
  return embedded;
}
