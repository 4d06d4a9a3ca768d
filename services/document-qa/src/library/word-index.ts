import { setImmediate } from 'node:timers/promises';
import {
  headingsAbove,
  sentencesOf,
  textOf,
  tokensOf,
  type DocumentGraph,
  type Sentence,
} from '../graph/document-graph.ts';
import type { Passage } from '../graph/passages.ts';
import { termsOf, type Term } from './terms.ts';

/** A posting is a passage's position above a count of this many bits. */
export const countBits = 8;
const passagesPerSlice = 200;
const none = new Uint32Array();

export function termsOfSentence(graph: DocumentGraph, sentence: Sentence): Term[] {
  return termsOf(textOf(sentence), tokensOf(graph, sentence));
}

/** For each term of a manual, the passages that have it in their sentences or in their headings. */
export class WordIndex {
  /** Of each passage, in terms. */
  readonly lengths: Uint16Array;
  readonly totalLength: number;
  /** Where a term's list starts in `#postings`; the list's length comes first. */
  readonly #starts = new Map<string, number>();
  readonly #postings: Uint32Array;

  private constructor(lists: ReadonlyMap<string, readonly number[]>, lengths: Uint16Array) {
    this.lengths = lengths;
    this.totalLength = lengths.reduce((sum, length) => sum + length, 0);
    this.#postings = new Uint32Array(lists.values().reduce((sum, list) => sum + list.length + 1, 0));
    let start = 0;
    for (const [key, list] of lists) {
      this.#starts.set(key, start);
      this.#postings[start] = list.length;
      this.#postings.set(list, start + 1);
      start += list.length + 1;
    }
  }

  static async build(graph: DocumentGraph, passages: readonly Passage[]): Promise<WordIndex> {
    const lists = new Map<string, number[]>();
    const lengths = new Uint16Array(passages.length);
    for (const { position, sentences } of passages) {
      const headings = headingsAbove(sentences[0].paragraph).flatMap((heading) => sentencesOf(graph, heading));
      let length = 0;
      for (const sentence of [...headings, ...sentences]) {
        for (const { key, form } of termsOfSentence(graph, sentence)) {
          if (form === 'token') length++;
          const list = lists.get(key);
          const last = list?.at(-1) ?? 0;
          if (!list) lists.set(key, [(position << countBits) + 1]);
          else if (last >>> countBits !== position) list.push((position << countBits) + 1);
          else if ((last + 1) >>> countBits === position) list[list.length - 1] = last + 1;
        }
      }
      lengths[position] = length;
      if (position % passagesPerSlice === passagesPerSlice - 1) await setImmediate();
    }
    return new WordIndex(lists, lengths);
  }

  postingsOf(key: string): Uint32Array {
    const start = this.#starts.get(key);
    return start === undefined ? none : this.#postings.subarray(start + 1, start + 1 + (this.#postings[start] ?? 0));
  }

  /** How many passages have the term. */
  countOf(key: string): number {
    const start = this.#starts.get(key);
    return start === undefined ? 0 : (this.#postings[start] ?? 0);
  }
}
