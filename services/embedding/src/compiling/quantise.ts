export interface Quantised {
  readonly values: Int8Array;
  /** One for each row: a value times its row's scale is about the original. */
  readonly scales: Float32Array;
}

/** Symmetric int8, with a scale for each row. */
export function quantiseRows(matrix: Float32Array, columns: number): Quantised {
  const values = new Int8Array(matrix.length);
  const scales = new Float32Array(matrix.length / columns);
  for (let row = 0; row < scales.length; row++) {
    const start = row * columns;
    let largest = 0;
    for (let at = start; at < start + columns; at++) largest = Math.max(largest, Math.abs(matrix[at] ?? 0));
    const scale = largest / 127 || 1;
    for (let at = start; at < start + columns; at++) values[at] = Math.floor((matrix[at] ?? 0) / scale + 0.5);
    scales[row] = scale;
  }
  return { values, scales };
}

export function transpose(matrix: Int8Array, columns: number): Int8Array {
  const rows = matrix.length / columns;
  const transposed = new Int8Array(matrix.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      transposed[column * rows + row] = matrix[row * columns + column] ?? 0;
  }
  return transposed;
}
