const letterBits = 26;
const letterMask = 2 ** letterBits - 1;
const longest = 31;

/** A plain word's length and the set of its letters, in one number, so that many words are compared quickly. */
export function shapeOf(word: string): number {
  let shape = Math.min(word.length, longest) << letterBits;
  for (let at = 0; at < word.length; at++) shape |= 1 << (word.charCodeAt(at) % letterBits);
  return shape;
}

/** True of any two words that are one slip apart, and of few others. */
export function isNearShape(one: number, other: number): boolean {
  const lost = one & ~other & letterMask;
  const added = other & ~one & letterMask;
  return (
    ((lost & (lost - 1)) | (added & (added - 1))) === 0 && Math.abs((one >> letterBits) - (other >> letterBits)) <= 1
  );
}
