import { startsInLowerCase } from './characters.ts';

/** Joins wrapped lines, and decides from the document's own spelling whether a hyphen at a line's end belongs. */
export class LineJoiner {
  readonly #lines: readonly string[];
  #words: ReadonlySet<string> | undefined;

  constructor(allLines: readonly string[]) {
    this.#lines = allLines;
  }

  join(lines: readonly string[]): string {
    return this.pieces(lines).join('');
  }

  /** Each line with the ending that leads to the next. */
  pieces(lines: readonly string[]): string[] {
    return lines.map((line, index) => {
      const next = lines[index + 1];
      if (next === undefined) return line;
      if (!/\S[-‐]$/.test(line.slice(-2))) return /\S[/–—]$/.test(line.slice(-2)) ? line : `${line} `;
      // "pre- and post-wash"
      if (/^(?:and|or|e|ou|y|o) /.test(next)) return `${line} `;
      return this.#isBrokenWord(line, next) ? line.slice(0, -1) : line;
    });
  }

  #isBrokenWord(line: string, next: string): boolean {
    const head = /\p{L}+$/u.exec(line.slice(-40, -1))?.[0].toLowerCase();
    const tail = /^\p{L}+/u.exec(next)?.[0].toLowerCase();
    if (!head || !tail) return false;
    const words = (this.#words ??= this.#wholeWords());
    if (words.has(head + tail)) return true;
    if (words.has(`${head}-${tail}`) || !startsInLowerCase(next)) return false;
    return head.length > 1 && !(head.length > 2 && tail.length > 2 && words.has(head) && words.has(tail));
  }

  #wholeWords(): Set<string> {
    const words = new Set<string>();
    let isAfterHyphen = false;
    for (const line of this.#lines) {
      const found = line.toLowerCase().match(/\p{L}+(?:-\p{L}+)?/gu) ?? [];
      const endsInHyphen = /[-‐]$/.test(line);
      for (const word of found.slice(isAfterHyphen ? 1 : 0, endsInHyphen ? -1 : undefined)) words.add(word);
      isAfterHyphen = endsInHyphen;
    }
    return words;
  }
}
