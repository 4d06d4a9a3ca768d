import type { Passage } from '../graph/passages.ts';
import { packSigns, quantize, signWordsOf } from '../vectors/quantize.ts';
import type { PassageVectors } from '../vectors/vector-store.ts';

/** One model's vectors of a manual, each kind in rows by position. */
export interface VectorIndex {
  readonly model: string;
  readonly passages: Int8Array;
  readonly signs: Int32Array;
  readonly sentences: Int8Array;
}

export async function buildVectorIndex(
  model: string,
  passages: readonly Passage[],
  batches: AsyncIterable<readonly PassageVectors[]>,
): Promise<VectorIndex | undefined> {
  const sentenceCount = (passages.at(-1)?.sentences.at(-1)?.position ?? 0) + 1;
  let index: VectorIndex | undefined;
  for await (const batch of batches) {
    for (const { position, vector, sentenceVectors } of batch) {
      const dimensions = vector.length;
      const signWords = signWordsOf(dimensions);
      index ??= {
        model,
        passages: new Int8Array(passages.length * dimensions),
        signs: new Int32Array(passages.length * signWords),
        sentences: new Int8Array(sentenceCount * dimensions),
      };
      quantize(vector, index.passages.subarray(position * dimensions));
      packSigns(vector, index.signs.subarray(position * signWords));
      index.sentences.set(sentenceVectors, (passages[position]?.sentences[0].position ?? 0) * dimensions);
    }
  }
  return index;
}
