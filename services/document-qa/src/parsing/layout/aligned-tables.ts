import { startsInLowerCase } from '../structure/characters.ts';
import { hasLeader } from '../structure/contents.ts';
import type { LineJoiner } from '../structure/wrapped-lines.ts';
import { isUpright } from './grids.ts';
import type { BodyStyle } from './lines.ts';
import { boxAround, middleX, splitBefore, type Box, type Fragment, type Line, type Page, type Table } from './page.ts';
import { toCell } from './ruled-tables.ts';

interface Setting {
  readonly page: Page;
  readonly body: BodyStyle;
  readonly joiner: LineJoiner;
}

/** The lines of one column, with those whose fragments stand in columns of their own replaced by a table. */
export function withAlignedTables(lines: readonly Line[], setting: Setting): (Line | Table)[] {
  const items: (Line | Table)[] = [];
  for (let start = 0; start < lines.length;) {
    const run = alignedRun(lines, start, setting.body);
    if (isTabular(run)) {
      items.push(toTable(run, setting));
      start += run.length;
    } else {
      items.push(...lines.slice(start, ++start));
    }
  }
  return items;
}

function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right;
}

function widen(columns: readonly Box[], fragments: readonly Fragment[]): Box[] {
  const sorted = [...columns, ...fragments].sort((a, b) => a.left - b.left);
  return splitBefore(sorted, (next, _, run) => !overlaps(boxAround(run), next)).map(boxAround);
}

/** The lines from `start` on that keep the gaps between the columns open. */
function alignedRun(lines: readonly Line[], start: number, body: BodyStyle): Line[] {
  const first = lines[start];
  if (!first || first.fragments.length < 2 || first.isMonospaced) return [];
  const run = [first];
  let columns = widen([], first.fragments);
  let length = 1;
  for (const line of lines.slice(start + 1)) {
    const last = run.at(-1) ?? first;
    const pitch = (line.baseline - last.baseline) / line.size;
    const bridges = line.fragments.some(
      (fragment) => columns.filter((column) => overlaps(column, fragment)).length > 1,
    );
    if (bridges || pitch > 3.5 || line.size > 1.15 * first.size) break;
    const isRow = line.fragments.length > 1;
    const isWrapped = pitch < 1.15 * body.leading;
    const isInFirstColumn = line.left < (columns[0]?.right ?? 0);
    // A line by itself in the first column is the next heading or paragraph.
    if (!isRow && !isWrapped && isInFirstColumn) break;
    columns = widen(columns, line.fragments);
    run.push(line);
    if (isRow || !isInFirstColumn || pitch < 0.9 || startsInLowerCase(line.text)) length = run.length;
  }
  return run.slice(0, length);
}

/** Justified text has wide gaps too, but they do not line up. */
function isTabular(run: readonly Line[]): boolean {
  const rows = run.filter(({ fragments }) => fragments.length > 1);
  const hasWideGap = ({ fragments, size }: Line) =>
    fragments.some((fragment, index) => fragment.left - (fragments[index - 1]?.right ?? Infinity) > 1.5 * size);
  const inner = rows.flatMap(({ fragments }) => fragments.slice(1));
  const linesUp = (a: Fragment) =>
    inner.some(
      (b) =>
        a !== b &&
        Math.min(
          Math.abs(a.left - b.left),
          Math.abs(middleX(a) - middleX(b)),
          a.text.length < 12 ? Math.abs(a.right - b.right) : Infinity,
        ) <
          a.size / 4,
    );
  return (
    rows.length > 1 &&
    !rows.some(({ text }) => hasLeader(text)) &&
    (rows.length > 2 || rows.some(hasWideGap)) &&
    inner.filter(linesUp).length >= inner.length / 2
  );
}

function toTable(run: readonly Line[], setting: Setting): Table {
  const columns = widen(
    [],
    run.flatMap(({ fragments }) => fragments),
  );
  const rows = splitRows(run, columns, setting).map((lines) => {
    const fragments = lines.flatMap((line) => line.fragments);
    const cells = columns.map((column) =>
      toCell(
        fragments.filter((fragment) => overlaps(column, fragment)),
        setting.joiner,
      ),
    );
    return { cells, page: setting.page.number };
  });
  return { ...boxAround(run), rows, order: run[0]?.order ?? 0 };
}

/** Rows are parted by rules, or else by space, or else each starts with text in the first column. */
function splitRows(run: readonly Line[], columns: readonly Box[], { page, body }: Setting): Line[][] {
  const box = boxAround(run);
  const rules = page.rules.filter(
    (rule) => !isUpright(rule) && overlaps(rule, box) && rule.right - rule.left > 0.8 * (box.right - box.left),
  );
  const isRuled = (next: Line, last: Line) => rules.some(({ top }) => top > last.baseline && top < next.baseline);
  const isSpaced = (next: Line, last: Line) => next.baseline - last.baseline > 1.12 * body.leading * next.size;
  const opensRow = (next: Line) => next.fragments.length > 1 && next.left < (columns[0]?.right ?? 0);
  const byRules = splitBefore(run, isRuled);
  if (byRules.length > 3) return byRules;
  const bySpace = splitBefore(
    run,
    (next, last) => isRuled(next, last) || (isSpaced(next, last) && (opensRow(next) || !startsInLowerCase(next.text))),
  );
  if (bySpace.length > 3) return bySpace;
  const isCapitalised = run.filter(opensRow).filter(({ text }) => !startsInLowerCase(text)).length > 1;
  return bySpace.flatMap((lines) =>
    splitBefore(lines, (next) => opensRow(next) && !(isCapitalised && startsInLowerCase(next.text))),
  );
}
