import type { Source } from '../library/library.ts';
import type { VectorIndex } from '../library/vector-index.ts';
import type { Family } from '../vectors/families.ts';
import { cosine } from '../vectors/quantize.ts';
import { BestPassages, type Scored } from './best-passages.ts';
import { SignShortlist } from './sign-shortlist.ts';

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

/** The passages of `sources` with the highest cosines, best first, among the `compared` nearest by their signs. */
export function nearestPassages(
  sources: readonly Source[],
  asked: QuestionVector,
  limit: number,
  compared: number,
): Scored[] {
  const shortlist = new SignShortlist(asked.vector, compared);
  for (const source of sources) {
    const index = comparable(source, asked);
    if (index) shortlist.scan(source, index);
  }
  const nearest = new BestPassages(limit);
  for (const { source, index, position } of shortlist.entries())
    nearest.offer(source, position, cosine(asked.vector, index.passages, position));
  return nearest.best();
}
