import { checkTableSize } from '../limits.ts';
import { hasWords, oneLine } from '../structure/characters.ts';
import { readListMarker } from '../structure/markers.ts';
import type { TableRow } from '../structure/tables.ts';

/** Reads lines as a table if each has the same number of cells, parted by bars, tabs or wide gaps. */
export function readTextTable(lines: readonly string[]): TableRow[] | undefined {
  const filled = lines.filter(hasWords);
  if (filled.length < 2 || filled.some((line) => readListMarker(line.trim()))) return undefined;
  const separator = filled.every((line) => line.includes('|')) ? '|' : /\t+| {3,}|(?<![.!?:]) {2}/;
  const rows = filled.map((line) =>
    line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(separator),
  );
  const width = rows[0]?.length ?? 0;
  if (width < 2 || rows.some((cells) => cells.length !== width)) return undefined;
  checkTableSize(width, width * rows.length);
  const ruleBelowFirst = lines[lines.findIndex(hasWords) + 1] ?? '';
  return rows.map((cells, index) => ({
    cells: cells.map((cell) => ({ text: oneLine(cell) })),
    isHeader: index === 0 && !hasWords(ruleBelowFirst),
  }));
}
