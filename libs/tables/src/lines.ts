import { maxRowLength, maxRows, pastLimit } from './limits.ts';

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

const [lineFeed, carriageReturn] = [10, 13];
const maxBytesPerCharacter = 3;

/** Where each line lies, whether it ends in LF, CRLF or CR. */
export function* linesOf(utf8: Buffer): Generator<Line> {
  const next = (byte: number, from: number): number => {
    const at = utf8.indexOf(byte, from);
    return at < 0 ? utf8.length : at;
  };
  let [feed, carriage] = [-1, -1];
  for (let line = 1, start = 0; start < utf8.length; line++) {
    if (feed < start) feed = next(lineFeed, start);
    if (carriage < start) carriage = next(carriageReturn, start);
    const end = Math.min(feed, carriage);
    yield { line, start, end };
    start = (feed === carriage + 1 ? feed : end) + 1;
  }
}

/** A quick look that refuses a file before any of it is parsed or imported. */
export function checkLines(utf8: Buffer): void {
  for (const { line, start, end } of linesOf(utf8)) {
    if (line > maxRows) throw pastLimit('The file', maxRows, 'lines');
    if (end - start > maxRowLength * maxBytesPerCharacter)
      throw pastLimit(`The row on line ${line}`, maxRowLength, 'characters');
  }
}
