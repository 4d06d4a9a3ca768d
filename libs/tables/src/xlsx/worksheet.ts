import { maxColumns, maxRowLength, maxSheetRows, pastLimit } from '../limits.ts';
import type { SheetRow } from '../sheet.ts';
import { readXmlElements, type XmlElement } from '../xml.ts';
import { plainNumber, type NumberFormat } from './number-formats.ts';
import { hasStruckRun, isOn } from './struck-text.ts';

export interface SharedStrings {
  readonly texts: string[];
  readonly struck: Set<number>;
}

export interface Worksheet {
  readonly read: () => AsyncIterable<string>;
  readonly sharedStrings: SharedStrings;
  readonly struckStyles: readonly boolean[];
  readonly formats: readonly NumberFormat[];
  readonly progressAt: (charactersRead: number) => number;
}

/** A cell that is merged with those below it gives its value to each of their rows. */
export async function* readWorksheet(sheet: Worksheet): AsyncGenerator<SheetRow> {
  const { merges, isFiltered } = await readEnd(sheet.read());
  const spanning = new Map<number, { value: string; isStruck: boolean; lastLine: number }>();
  let charactersRead = 0;
  async function* counted(): AsyncGenerator<string> {
    for await (const chunk of sheet.read()) {
      charactersRead += chunk.length;
      yield chunk;
    }
  }
  let [line, count] = [0, 0];
  for await (const row of readXmlElements(counted(), ['row'])) {
    if (++count > maxSheetRows) throw pastLimit('A sheet', maxSheetRows, 'rows');
    line = Math.trunc(Number(row.attributes.r)) || line + 1;
    const values: string[] = [];
    const struck: number[] = [];
    const put = (column: number, value: string, isStruck: boolean): void => {
      if (column >= maxColumns) throw pastLimit(`Line ${line}`, maxColumns, 'columns');
      while (values.length < column) values.push('');
      values[column] = value;
      if (isStruck) struck.push(column);
    };
    let column = -1;
    for (const cell of row.children) {
      column = cell.attributes.r ? columnOf(cell.attributes.r) : column + 1;
      const value = valueOf(cell, sheet);
      if (value) put(column, value, isStruckOut(cell, sheet));
    }
    for (const [merged, { value, isStruck, lastLine }] of spanning) {
      if (line > lastLine) spanning.delete(merged);
      else if (values.length > 0) put(merged, value, isStruck);
    }
    for (const merge of merges.get(line) ?? []) {
      const value = values[merge.column];
      if (value)
        spanning.set(merge.column, { value, isStruck: struck.includes(merge.column), lastLine: merge.lastLine });
    }
    // A few bytes can name a long shared text a thousand times.
    if (values.reduce((sum, { length }) => sum + length, 0) > maxRowLength)
      throw pastLimit(`The row on line ${line}`, maxRowLength, 'characters');
    const isHidden = isOn(row.attributes.hidden) && !isFiltered && !Number(row.attributes.outlineLevel);
    yield { line, values, struck, isHidden, progress: sheet.progressAt(charactersRead) };
  }
}

interface SheetEnd {
  /** By first line. */
  readonly merges: Map<number, { column: number; lastLine: number }[]>;
  readonly isFiltered: boolean;
}

/** Merges and filters are listed after the rows, so a first pass looks for nothing else. */
async function readEnd(chunks: AsyncIterable<string>): Promise<SheetEnd> {
  const merges = [];
  let isFiltered = false;
  let rest = '';
  for await (const chunk of chunks) {
    const text = rest + chunk;
    for (const [, letters = '', first, last] of text.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"[^>]{0,9}>/g)) {
      if (first !== last) merges.push({ line: Number(first), column: columnOf(letters), lastLine: Number(last) });
    }
    if (merges.length > maxSheetRows) throw pastLimit('A sheet', maxSheetRows, 'merged cells');
    isFiltered ||= /[<:]filterColumn [^>]{0,80}[^/]>/.test(text);
    rest = text.slice(Math.max(text.lastIndexOf('>'), text.length - 100));
  }
  return { merges: Map.groupBy(merges, ({ line }) => line), isFiltered };
}

/** "A1" is 0 and "AB7" is 27. */
function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) >= 65; index++) column = column * 26 + address.charCodeAt(index) - 64;
  return column - 1;
}

function valueOf({ attributes, children }: XmlElement, { sharedStrings, formats }: Worksheet): string {
  const content = children.find(({ name }) => name === 'v' || name === 'is');
  if (!content) return '';
  if (content.name === 'is') return textOf(content);
  const { t: type = 'n', s: style = '0' } = attributes;
  if (type === 's') return sharedStrings.texts[Number(content.text)] ?? '';
  if (type === 'b') return String(content.text === '1');
  if (type !== 'n' || !content.text) return content.text;
  return (formats[Number(style)] ?? plainNumber)(Number(content.text));
}

function isStruckOut({ attributes, children }: XmlElement, { sharedStrings, struckStyles }: Worksheet): boolean {
  if (struckStyles[Number(attributes.s ?? 0)]) return true;
  return children.some((content) =>
    attributes.t === 's'
      ? content.name === 'v' && sharedStrings.struck.has(Number(content.text))
      : hasStruckRun(content),
  );
}

/** Joins a string's runs, leaves out its phonetic guides, and undoes the escapes of control characters. */
export function textOf({ children }: XmlElement): string {
  return children
    .map((child) => (child.name === 't' ? child.text : child.name === 'r' ? textOf(child) : ''))
    .join('')
    .replace(/_x(00[01][\dA-F])_/g, (_escape, code: string) => String.fromCharCode(parseInt(code, 16)));
}
