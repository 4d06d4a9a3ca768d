/** Scales a vector to fill int8. Only its direction is kept, which is all that a cosine needs. */
export function quantize(vector: Float32Array, into: Int8Array): void {
  let largest = 0;
  for (let index = 0; index < vector.length; index++) {
    const size = Math.abs(vector[index] ?? 0);
    if (size > largest) largest = size;
  }
  const scale = largest > 0 ? 127 / largest : 0;
  // Rounds by truncating a positive number, at a fraction of Math.round's cost.
  for (let index = 0; index < vector.length; index++) into[index] = (((vector[index] ?? 0) * scale + 128.5) | 0) - 128;
}

/** How many 32-bit words a vector's signs take: a multiple of three, since they are counted three at a time. */
export function signWordsOf(dimensions: number): number {
  return 3 * Math.ceil(dimensions / 96);
}

/** One bit for each dimension. The number of bits in which two vectors differ follows the angle between them. */
export function packSigns(vector: Float32Array, into: Int32Array): void {
  for (let index = 0; index < vector.length; index++) {
    into[index >> 5] = (into[index >> 5] ?? 0) | (Number((vector[index] ?? 0) > 0) << index);
  }
}

/** The cosine between a vector of unit length and the `row`th of some quantized ones; 0 for one that is all zeros. */
export function cosine(unit: Float32Array, vectors: Int8Array, row: number): number {
  const offset = row * unit.length;
  let product = 0;
  let square = 0;
  for (let index = 0; index < unit.length; index++) {
    const value = vectors[offset + index] ?? 0;
    product += value * (unit[index] ?? 0);
    square += value * value;
  }
  return square > 0 ? product / Math.sqrt(square) : 0;
}
