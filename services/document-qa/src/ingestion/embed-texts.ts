import { hash } from 'node:crypto';
import type { EmbedResponse } from '@answergraph/contracts/embedding/v1/embedding';
import type { Caller } from '@answergraph/service';
import { bytesOf, float32sOf } from '../bytes.ts';
import { partsOf, type Passage } from '../graph/passages.ts';
import type { Peers } from '../peers.ts';
import type { Family } from '../vectors/families.ts';
import { quantize } from '../vectors/quantize.ts';
import type { PassageVectors } from '../vectors/vector-store.ts';

export type Vectors = Pick<PassageVectors, 'vector' | 'sentenceVectors'>;

/** A passage as the vector model reads it. */
export interface PassageText {
  readonly position: number;
  readonly parts: string[];
  readonly hash: string;
}

export interface Embedded {
  readonly model: string;
  /** By the hash of their text. */
  readonly vectors: ReadonlyMap<string, Vectors | undefined>;
}

export const passagesPerCall = 48;
const callTimeoutMillis = 120_000;

export function toPassageText(passage: Passage): PassageText {
  const parts = partsOf(passage);
  return { position: passage.position, parts, hash: hash('sha256', JSON.stringify(parts), 'base64').slice(0, 22) };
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

/** One call to the embedding service, in which equal texts are read once. */
export async function embedTexts(
  { embedding }: Peers,
  { caller, signal }: { readonly caller: Caller; readonly signal: AbortSignal },
  family: Family,
  texts: readonly PassageText[],
): Promise<Embedded> {
  const distinct = new Map(texts.map((text) => [text.hash, text.parts]));
  const response = await embedding.embed(
    caller,
    {
      family,
      priority: 'PRIORITY_INDEXING',
      poolParts: true,
      texts: [...distinct.values()].map((parts) => ({ parts })),
    },
    { signal, timeoutMillis: callTimeoutMillis },
  );
  const vectors = [...vectorsOf(response, distinct.values())];
  return { model: response.modelId, vectors: new Map(distinct.keys().map((key, at) => [key, vectors[at]])) };
}
