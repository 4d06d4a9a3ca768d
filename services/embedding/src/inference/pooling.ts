import type { Span } from './text-encoder.ts';

/** For each span, the mean of its tokens' states at unit length; zeros for an empty span. */
export function poolSpans(states: Float32Array, dimensions: number, spans: readonly Span[]): Float32Array {
  const vectors = new Float32Array(spans.length * dimensions);
  spans.forEach(({ start, end }, index) => {
    const vector = vectors.subarray(index * dimensions, (index + 1) * dimensions);
    for (let row = start * dimensions; row < end * dimensions; row += dimensions) {
      for (let at = 0; at < dimensions; at++) vector[at] = (vector[at] ?? 0) + (states[row + at] ?? 0);
    }
    let squares = 0;
    for (let at = 0; at < dimensions; at++) squares += (vector[at] ?? 0) ** 2;
    const length = Math.sqrt(squares) || 1;
    for (let at = 0; at < dimensions; at++) vector[at] = (vector[at] ?? 0) / length;
  });
  return vectors;
}
