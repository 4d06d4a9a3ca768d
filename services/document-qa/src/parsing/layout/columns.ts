import { readListMarker } from '../structure/markers.ts';
import { toLines } from './lines.ts';
import { boxAround, median, splitBefore, type Fragment, type Line, type Table } from './page.ts';

type Item = Fragment | Table;
/** Items that overlap in height, so that no level cut can part them. */
type Band = readonly Item[];

interface Cut {
  readonly x: number;
  readonly items: readonly Item[];
}

const maxGutters = 8;
const maxDepth = 8;

/** Cuts a page into flows that are each read from top to bottom, and puts those in reading order. */
export function toFlows(items: readonly Item[], size: number, depth = 0): (readonly Item[])[] {
  if (items.length === 0) return [];
  const bands = toBands(items);
  const cuts = depth < maxDepth ? gutters(items, size).flatMap((x) => cutsAt(x, bands, size)) : [];
  const [cut] = cuts.sort((a, b) => b.items.length - a.items.length);
  if (!cut) return [items];
  const inside = new Set(cut.items);
  const { top } = boxAround(cut.items);
  const outside = items.filter((item) => !inside.has(item));
  const parts = [outside.filter((item) => item.top < top), ...sides(cut), outside.filter((item) => item.top >= top)];
  return parts.flatMap((part) => toFlows(part, size, depth + 1));
}

function toBands(items: readonly Item[]): Band[] {
  let bottom = -Infinity;
  return splitBefore(
    items.toSorted((a, b) => a.top - b.top),
    (next, last) => {
      bottom = Math.max(bottom, last.bottom);
      return next.top >= bottom;
    },
  );
}

/** Just left of the places where several items start. */
function gutters(items: readonly Item[], size: number): number[] {
  const margin = boxAround(items).left + 6 * size;
  const starts = items
    .map(({ left }) => left)
    .filter((left) => left > margin)
    .sort((a, b) => a - b);
  return splitBefore(starts, (next, _, [first]) => next - first > size / 2)
    .filter((run) => run.length > 1)
    .sort((a, b) => b.length - a.length)
    .slice(0, maxGutters)
    .map(([first]) => first - size / 4);
}

function sides({ x, items }: Cut): [Item[], Item[]] {
  return [items.filter(({ left }) => left < x), items.filter(({ left }) => left >= x)];
}

/**
 * Columns and the cells of a table look alike. What tells them apart is that a column is drawn to its end before the
 * next begins, while a table is drawn row by row. Where the drawing order says nothing, the text has to.
 */
function cutsAt(x: number, bands: readonly Band[], size: number): Cut[] {
  const isCrossed = (band: Band) => band.some(({ left, right }) => left < x && right > x - size / 4);
  const runs = splitBefore(bands, (next, last) => isCrossed(next) || isCrossed(last)).filter(
    ([first]) => !isCrossed(first),
  );
  return runs.flatMap((run) => {
    const pieces = drawnPieces(run)
      .map((items) => ({ x, items }))
      .filter((cut) => sides(cut).every((side) => side.length > 0));
    const columns = pieces.filter((cut) => areDrawnColumns(cut, pieces.length === 1));
    const whole = { x, items: run.flat() };
    return columns.length === 0 && pieces.length > 1 && readAsColumns(whole) ? [whole] : columns;
  });
}

/** Cuts wherever all that is above was drawn before all that is below. */
function drawnPieces(bands: readonly Band[]): Item[][] {
  const firstBelow = new Map<Band, number>();
  let [first, latest] = [Infinity, -Infinity];
  for (const band of bands.toReversed()) {
    first = band.reduce((least, { order }) => Math.min(least, order), first);
    firstBelow.set(band, first);
  }
  return splitBefore(bands, (next, last) => {
    latest = last.reduce((most, { order }) => Math.max(most, order), latest);
    return latest < (firstBelow.get(next) ?? 0);
  }).map((piece) => piece.flat());
}

function linesOf(side: readonly Item[]): Line[] {
  return toLines(side.filter((item) => 'text' in item));
}

function areDrawnColumns(cut: Cut, isAlone: boolean): boolean {
  const [left = [], right = []] = sides(cut).map(linesOf);
  const [fewer = 0, more = 0] = sides(cut)
    .map(
      (side) => linesOf(side).length + side.reduce((rows, item) => rows + ('rows' in item ? item.rows.length : 0), 0),
    )
    .sort((a, b) => a - b);
  const isLevelWith = (lines: readonly Line[]) => (line: Line) =>
    lines.some(({ baseline }) => Math.abs(baseline - line.baseline) < line.size / 3);
  // Names beside their values, drawn one column after the other.
  const isTerse = (lines: readonly Line[]) => median(lines.map(({ text }) => text.length)) < 20 && !isList(lines);
  if (
    left.length > 0 &&
    left.every(isLevelWith(right)) &&
    (isTerse(left) || (isTerse(right) && right.length === left.length))
  )
    return false;
  return more >= 12 || fewer >= (isAlone ? 2 : 6);
}

function isList(lines: readonly Line[]): boolean {
  return lines.filter(({ text }) => readListMarker(text)).length > 1;
}

/** Two lists side by side, or two equally wide runs of full lines. */
function readAsColumns(cut: Cut): boolean {
  const both = sides(cut).map(linesOf);
  const widths = both.map(boxAround).map(({ left, right }) => right - left);
  const width = Math.max(...widths);
  const isProse = (lines: readonly Line[]) =>
    lines.length >= 4 &&
    median(lines.map(({ left, right }) => right - left)) > 0.8 * width &&
    lines.filter(({ text }) => text.length > 25 && /^\p{Ll}/u.test(text)).length > lines.length / 2;
  return both.every(isList) || both.every(isProse);
}
