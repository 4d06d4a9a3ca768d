import { setTimeout } from 'node:timers/promises';
import { inBatches, type JobRun } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import type { Document } from '../documents/documents.ts';
import type { Edition } from '../graph/editions.ts';
import type { Passage } from '../graph/passages.ts';
import type { Peers } from '../peers.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import type { Family } from '../vectors/families.ts';
import { reusableVectors, writeVectors } from '../vectors/vector-store.ts';
import { embedTexts, passagesPerCall, toPassageText, type Embedded, type Vectors } from './embed-texts.ts';

type Run = Pick<JobRun<Tables, unknown>, 'caller' | 'signal' | 'write'>;

export interface EmbeddingTask {
  readonly edition: Edition;
  readonly passages: readonly Passage[];
  readonly family: Family;
  readonly model: string;
  /** The version before, whose vectors serve for the passages that have not changed. */
  readonly previous?: Document | undefined;
  /** What the model has read of this edition already. */
  readonly early?: readonly Embedded[];
  onProgress(share: number): void;
}

/** The models work on one call while the other's vectors are written. */
const callsAtOnce = 2;
const modelPollMillis = 100;

/** Gives the id of a family's vector model once it is loaded, which may take a download. */
export async function waitForModel({ embedding }: Peers, { caller, signal }: Run, family: Family): Promise<string> {
  for (;;) {
    const { ready, vectorModelId } = await embedding.prepareModels(caller, { family }, { signal });
    if (ready) return vectorModelId;
    await setTimeout(modelPollMillis, undefined, { signal });
  }
}

/** Writes one model's vectors for all passages of an edition, and gives how many passages the model had to read. */
export async function embedPassages(
  database: ManualDatabase,
  peers: Peers,
  run: Run,
  task: EmbeddingTask,
): Promise<number> {
  const { edition, passages, family, model, previous } = task;
  const findKnown = previous && (await reusableVectors(database, { ...previous, model }));
  const early = new Map(task.early?.flatMap((call) => (call.model === model ? [...call.vectors] : [])));
  let [embedded, done] = [early.size, 0];

  const embedBatch = async (batch: readonly Passage[]): Promise<void> => {
    const texts = batch.map(toPassageText);
    const known = (await findKnown?.(texts.map(({ hash }) => hash))) ?? [];
    const vectors = new Map<string, Vectors | undefined>(known.map((row) => [row.hash, row]));
    for (const { hash } of texts) if (early.has(hash)) vectors.set(hash, early.get(hash));
    const missing = texts.filter(({ hash }) => !vectors.has(hash));
    if (missing.length > 0) {
      const fresh = await embedTexts(peers, run, family, missing);
      if (fresh.model !== model) throw new Fault('MODEL_LOADING', 'The vector model changed during the job.');
      for (const [hash, found] of fresh.vectors) vectors.set(hash, found);
      embedded += fresh.vectors.size;
    }
    const rows = texts.flatMap(({ position, hash }) => {
      const found = vectors.get(hash);
      return found ? { position, hash, vector: found.vector, sentenceVectors: found.sentenceVectors } : [];
    });
    const { storeId, editionId } = edition;
    await run.write((trx) => writeVectors(trx, database.engine, { storeId, editionId, model }, rows));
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
