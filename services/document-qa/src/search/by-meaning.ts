import type { Source } from '../library/library.ts';
import type { VectorIndex } from '../library/vector-index.ts';
import type { Family } from '../vectors/families.ts';
import { cosine, packSigns } from '../vectors/quantize.ts';
import { BestPassages, type Scored } from './best-passages.ts';

/** The question as one model sees it. */
export interface QuestionVector {
  readonly family: Family;
  readonly model: string;
  readonly vector: Float32Array;
}

/** A manual's vectors, if they are of the model that made the question's. */
export function comparable({ manual }: Source, { family, model }: QuestionVector): VectorIndex | undefined {
  const index = manual.vectors[family];
  return index?.model === model ? index : undefined;
}

function offerBySigns(nearest: BestPassages, source: Source, signs: Int32Array, asked: Int32Array): void {
  const width = asked.length;
  for (let position = 0, offset = 0; offset < signs.length; position++) {
    let distance = 0;
    for (let word = 0; word < width; word++, offset++) {
      // Counts the set bits, which JavaScript has no operator for.
      let bits = (signs[offset] ?? 0) ^ (asked[word] ?? 0);
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      distance += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    if (-distance > nearest.floor) nearest.offer(source, position, -distance);
  }
}

/** The passages of `sources` with the highest cosines, best first, among the `compared` nearest by their signs. */
export function nearestPassages(
  sources: readonly Source[],
  asked: QuestionVector,
  limit: number,
  compared: number,
): Scored[] {
  const signs = new Int32Array(Math.ceil(asked.vector.length / 32));
  packSigns(asked.vector, signs);
  const shortlist = new BestPassages(compared);
  for (const source of sources) {
    const index = comparable(source, asked);
    if (index) offerBySigns(shortlist, source, index.signs, signs);
  }
  const nearest = new BestPassages(limit);
  for (const { source, passage } of shortlist.best()) {
    const index = comparable(source, asked);
    if (index) nearest.offer(source, passage.position, cosine(asked.vector, index.passages, passage.position));
  }
  return nearest.best();
}
