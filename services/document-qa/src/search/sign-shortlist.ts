import type { Source } from '../library/library.ts';
import type { VectorIndex } from '../library/vector-index.ts';
import { packSigns, signWordsOf } from '../vectors/quantize.ts';

interface Entry {
  readonly source: Source;
  readonly index: VectorIndex;
  readonly position: number;
}

/** In each four bits, how many of them are set. JavaScript has no operator that counts bits. */
function nibbleCounts(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  return ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
}

function distanceAt(signs: Int32Array, offset: number, asked: Int32Array): number {
  let distance = 0;
  for (let word = 0; word < asked.length; word += 3) {
    const a = (signs[offset + word] ?? 0) ^ (asked[word] ?? 0);
    const b = (signs[offset + word + 1] ?? 0) ^ (asked[word + 1] ?? 0);
    const c = (signs[offset + word + 2] ?? 0) ^ (asked[word + 2] ?? 0);
    // Three words are added bit by bit into a word of ones and a word of twos, so only two are counted.
    const nibbles = (nibbleCounts(a ^ b ^ c) + (nibbleCounts((a & b) | ((a ^ b) & c)) << 1)) | 0;
    distance += Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
  }
  return distance;
}

/** The passages whose vectors differ from the question's in the fewest signs. Copies of one text take one place. */
export class SignShortlist {
  readonly #asked: Int32Array;
  readonly #size: number;
  /** By distance. The furthest list goes whenever the others are enough. */
  readonly #lists: Entry[][];
  readonly #fingerprints = new Set<number | undefined>();
  #count = 0;

  constructor(vector: Float32Array, size: number) {
    this.#asked = new Int32Array(signWordsOf(vector.length));
    packSigns(vector, this.#asked);
    this.#size = size;
    this.#lists = Array.from({ length: vector.length + 1 }, () => []);
  }

  scan(source: Source, index: VectorIndex): void {
    const [asked, lists, { signs }] = [this.#asked, this.#lists, index];
    for (let position = 0, offset = 0; offset < signs.length; position++, offset += asked.length) {
      const distance = distanceAt(signs, offset, asked);
      if (distance < lists.length) this.#add({ source, index, position }, distance);
    }
  }

  entries(): Entry[] {
    return this.#lists.flat();
  }

  #add(entry: Entry, distance: number): void {
    const fingerprint = entry.source.manual.fingerprints[entry.position];
    if (this.#fingerprints.has(fingerprint)) return;
    this.#fingerprints.add(fingerprint);
    this.#lists[distance]?.push(entry);
    this.#count++;
    while (this.#count - (this.#lists.at(-1)?.length ?? 0) >= this.#size) this.#count -= this.#lists.pop()?.length ?? 0;
  }
}
