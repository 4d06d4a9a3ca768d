import type { TextBlock } from '../parsed-document.ts';
import { endsSentence, hasWords } from './characters.ts';
import { readListMarker } from './markers.ts';

export const maxColumnSpan = 100;
/** A header is repeated in every row, so more than this is not one. */
const maxHeaderRows = 5;
const maxNameLength = 300;

export interface TableRow {
  /** One for each column. A cell that spans rows or columns is repeated as the same object. */
  readonly cells: readonly (Cell | undefined)[];
  /** Marked as a header by the file. */
  readonly isHeader?: boolean;
  readonly page?: number;
}

export interface Cell {
  readonly text: string;
  /** Or shaded. */
  readonly isBold?: boolean;
}

/** The lines of a cell, in which the bullets of a list become commas. */
export function cellLines(lines: readonly string[]): string[] {
  const markers = lines.map(readListMarker);
  return lines.map((text, index) => {
    const needsComma = markers[index + 1]?.kind === 'item' && !endsSentence(text) && !text.endsWith(',');
    return (markers[index]?.text ?? text) + (needsComma ? ',' : '');
  });
}

/** Turns each row into one sentence that carries its column names. */
export function tableBlocks(table: readonly TableRow[], group: number): TextBlock[] {
  const rows = table.filter((row) => filledCells(row).length > 0);
  const blocks: TextBlock[] = [];
  const add = (kind: TextBlock['kind'], text: string, { page }: TableRow) =>
    blocks.push({ kind, text, ...(kind === 'row' && { group }), ...(page !== undefined && { page }) });

  // A title may stand above the header, in a cell that spans the table.
  const start = Math.max(
    0,
    rows.findIndex((row) => !isBanner(row)),
  );
  for (const row of rows.slice(0, start)) add('paragraph', rowText(row, []), row);
  const body = rows.slice(start);
  const top = body.slice(0, countHeaderRows(body, table[0]));
  const isShort = (row: TableRow) => filledCells(row).every(({ text }) => text.length <= maxNameLength);
  const header = top.length <= maxHeaderRows && top.every(isShort) ? top : [];
  const names = columnNames(header);
  const headerTexts = new Set(header.map((row) => rowText(row, [])));
  for (const row of body.slice(header.length)) {
    if (!headerTexts.has(rowText(row, []))) add('row', rowText(row, isBanner(row) ? [] : names), row);
  }
  return blocks;
}

function filledCells({ cells }: TableRow): Cell[] {
  return [...new Set(cells)].filter((cell) => cell !== undefined).filter((cell) => cell.text !== '');
}

function isBanner({ cells }: TableRow): boolean {
  return cells.length > 1 && cells.every((cell) => cell === cells[0]);
}

function countHeaderRows(rows: readonly TableRow[], top: TableRow | undefined): number {
  const [first, ...rest] = rows;
  // Markdown cannot leave the header out, so authors leave it blank.
  if (!first || rest.length === 0 || (top?.isHeader && filledCells(top).length === 0)) return 0;
  if (first.isHeader)
    return Math.max(
      0,
      rows.findIndex((row) => !row.isHeader),
    );
  const labels = filledCells(first);
  const isBold = (row: TableRow) => filledCells(row).every((cell) => cell.isBold);
  // A name that spans columns has their own names below it.
  const isSpanning = (row: TableRow | undefined) => row !== undefined && new Set(row.cells).size < row.cells.length;
  const boldRows = rows.findIndex((row, index) => !isBold(row) || (index > 0 && !isSpanning(rows[index - 1])));
  if (boldRows > 0 && (labels.length > 1 || boldRows > 1 || !first.cells[0]?.text) && !rest.every(isBold))
    return boldRows;
  // Two plain columns are more often names and values than a header and rows.
  const areLabels = labels.every(({ text }) => text.length <= 40 && hasWords(text) && !/^\W*\d|\.$/.test(text));
  // A name may hold a digit ("CO2 level"), but the code that opens a row always does.
  const numbered = labels.filter(({ text }) => /\d/.test(text));
  const areNames = areLabels && numbered[0] !== labels[0] && numbered.length < labels.length / 3;
  const headsCodes = rest.length >= 3 && rest.every(({ cells }) => /^\S*\d/.test(cells[0]?.text ?? ''));
  return areNames && labels.length >= (headsCodes ? 2 : 3) ? 1 : 0;
}

function columnNames(header: readonly TableRow[]): string[] {
  const width = Math.max(0, ...header.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, column) =>
    [...new Set(header.map(({ cells }) => cells[column]?.text ?? ''))].join(' ').trim().replace(/:$/, ''),
  );
}

function rowText(row: TableRow, names: readonly string[]): string {
  const parts = filledCells(row).map((cell) => {
    const spanned = names.slice(row.cells.indexOf(cell), row.cells.lastIndexOf(cell) + 1);
    const name = [...new Set(spanned)].filter(Boolean).join(', ');
    return name ? `${name}: ${cell.text}` : cell.text;
  });
  const [first = '', ...rest] = parts;
  if (rest.length === 0) return first;
  return names.length > 0 ? parts.join('; ') : `${first.replace(/:$/, '')}: ${rest.join('; ')}`;
}
