import type { Span } from '../finding/names.ts';
import { tokenize, type Token } from '../names/tokens.ts';

/** A text as its tokens' keys, each after a space, with a bar where punctuation parts two: " isn t it | no". */
export class KeyLine {
  readonly keys: string;
  readonly #tokens: readonly Token[];
  readonly #offsets: number[] = [];

  constructor(text: string) {
    this.#tokens = tokenize(text);
    let keys = '';
    for (const { key, gap } of this.#tokens) {
      if (gap === 'stop' || gap === 'comma') keys += ' |';
      this.#offsets.push(keys.length);
      keys += ` ${key}`;
    }
    this.keys = `${keys} |`;
  }

  /** Where a stretch of `keys` stands in the text. */
  spanOf([from, to]: readonly [number, number]): Span {
    const within = this.#tokens.filter((_, at) => (this.#offsets[at] ?? 0) >= from && (this.#offsets[at] ?? 0) < to);
    return { start: within[0]?.start ?? 0, end: within.at(-1)?.end ?? 0 };
  }

  /** Where in the text the word begins that follows an offset of `keys`; undefined if punctuation follows. */
  wordAfter(offset: number): number | undefined {
    return this.keys.startsWith(' |', offset) ? undefined : this.#tokens[this.#offsets.indexOf(offset)]?.start;
  }
}

/** A pattern for one of the phrases, which are parted by commas, with the space before it. */
export function oneOf(phrases: string): string {
  return `(?: (?:${phrases.trim().split(/,\s+/).join('|')})(?= ))`;
}
