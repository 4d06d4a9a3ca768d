import { endsSentence, startsInLowerCase } from '../structure/characters.ts';
import { hasLeader } from '../structure/contents.ts';
import { readListMarker, sectionDepth } from '../structure/markers.ts';
import type { BodyStyle } from './lines.ts';
import { boxAround, isSameSize, splitBefore, type Line, type Page } from './page.ts';

export interface PlacedLine extends Line {
  readonly page: Page;
  /** The first word of the next line would not have fitted on this one. */
  readonly isFull: boolean;
}

export interface Paragraph {
  readonly lines: [PlacedLine, ...PlacedLine[]];
}

/** Groups consecutive lines of one column, whose text ends at `rightEdge`. */
export function toParagraphs(lines: readonly Line[], page: Page, rightEdge: number, body: BodyStyle): Paragraph[] {
  return splitBefore(lines, (next, last) => isSetApart(last, next, body)).flatMap((run) => {
    // Text in a box or beside a picture has an edge of its own.
    const ownEdge = boxAround(run).right;
    const placed = run.map((line, index): PlacedLine => {
      const edge = line.text.length >= 40 && run.length > 2 ? ownEdge : rightEdge;
      return { ...line, page, isFull: line.right + firstWordWidth(run[index + 1] ?? line) + line.size > edge };
    });
    return splitBefore(placed, (next, last, open) => !continues(open, last, next)).map((group) => ({ lines: group }));
  });
}

function firstWordWidth({ text, left, right }: Line): number {
  return (1.2 * (right - left) * `${text} `.indexOf(' ')) / text.length;
}

function runsOn(last: Line, next: Line): boolean {
  return !endsSentence(last.text) && startsInLowerCase(next.text) && !readListMarker(next.text);
}

function isSetApart(last: Line, next: Line, body: BodyStyle): boolean {
  const pitch = (next.baseline - last.baseline) / Math.min(last.size, next.size);
  if (runsOn(last, next) && last.text.length >= 30 && last.isBold === next.isBold)
    return pitch > 1.4 * Math.max(body.leading, 1.2);
  return !isSameSize(last, next) || pitch > 1.2 * Math.max(body.leading, 1.15) || next.left > last.right;
}

function continues(open: readonly PlacedLine[], last: PlacedLine, next: Line): boolean {
  if (last.isMonospaced && next.isMonospaced) return true;
  if (hasLeader(last.text)) return false;
  const isInSentence = last.isFull && !endsSentence(last.text);
  // A wrapped sentence may happen to go on with "8. " or a dash, but then it is not set left of its last line.
  if (readListMarker(next.text))
    return isInSentence && /^(?:[–—]|\d{2,}|\()/.test(next.text) && !readListMarker(open[0]?.text ?? '');
  if (last.isMonospaced !== next.isMonospaced && !isInSentence) return false;
  const changesFont = last.isBold !== next.isBold || last.isItalic !== next.isItalic || last.colour !== next.colour;
  if (runsOn(last, next)) return last.isFull || !changesFont;
  if (isInSentence) return true;
  if (changesFont || (sectionDepth(next.text) ?? 0) > 1) return false;
  const isIndented = next.left > last.left + next.size / 2;
  if (last.isFull) return open.length === 1 || (!isIndented && next.left > last.left - next.size / 2);
  // A title is often broken by hand.
  return last.isBold && last.size > 14 && !endsSentence(last.text) && sectionDepth(next.text) === undefined;
}

/** Whether a paragraph at the top of a column or page is the rest of an earlier one. */
export function isContinuation({ lines }: Paragraph, { lines: [next] }: Paragraph): boolean {
  const last = lines.at(-1) ?? lines[0];
  if (!isSameSize(last, next) || last.isBold !== next.isBold || last.isMonospaced !== next.isMonospaced) return false;
  if (endsSentence(last.text) || hasLeader(last.text) || readListMarker(next.text)) return false;
  return startsInLowerCase(next.text)
    ? last.isFull || lines.length > 1 || last.text.length >= 30
    : last.isFull && last.text.length >= 40 && sectionDepth(next.text) === undefined;
}
