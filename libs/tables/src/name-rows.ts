import { countFields, joinHeaderRows, noHeader, type Header, type HeaderFinder } from './header.ts';
import { maxCellLength, maxColumns, maxRowsAboveHeader, pastLimit } from './limits.ts';
import type { Sheet, SheetRow } from './sheet.ts';

export interface TableRow<Field extends string> extends SheetRow {
  /** The worksheet's name, in a workbook. */
  readonly sheet: string | undefined;
  /** The last row of one cell above the sheet's first header. */
  readonly title?: string | undefined;
  /** The same object for all the rows under one header. Its columns go with `values`. */
  readonly header: Header<Field>;
  /** Trimmed. A blank cell is left out. */
  readonly cells: Readonly<Partial<Record<Field, string>>>;
  /** Why the row is not to be used. */
  readonly problem: string | undefined;
}

export function tidy(value: string, line: number): string {
  if (value.length > maxCellLength) throw pastLimit(`A cell on line ${line}`, maxCellLength, 'characters');
  if (!/[^ -~]/.test(value)) return value.trim();
  return value
    .replace(/[\0\u200B\uFEFF]/g, '')
    .replace(/[\u00A0\u202F．０-９]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .toWellFormed()
    .normalize();
}

export function cellsOf<Field extends string>(
  { columns }: Header<Field>,
  values: readonly string[],
): Partial<Record<Field, string>> {
  const cells: Partial<Record<Field, string>> = {};
  for (const [index, { field }] of columns.entries()) {
    const value = values[index];
    if (field && value) cells[field] = cells[field] ? `${cells[field]}; ${value}` : value;
  }
  return cells;
}

/** Gives the rows under a sheet's header, which may be repeated or changed further down. */
export async function* nameRows<Field extends string>(
  sheet: Sheet,
  finder: HeaderFinder<Field>,
): AsyncGenerator<TableRow<Field>> {
  let header: Header<Field> | undefined;
  /** The row before, while it may be the upper half of a header. */
  let upper: readonly string[] | undefined;
  let title: string | undefined;
  let above = 0;
  for await (const row of sheet.rows) {
    const { line, progress, values: raw } = row;
    const values = raw.map((value) => tidy(value, line));
    const first = values.find(Boolean);
    if (first === undefined) continue;
    if (values.findLastIndex(Boolean) >= maxColumns) throw pastLimit(`Line ${line}`, maxColumns, 'columns');

    if (!header || upper || finder.knows(first)) {
      const found = headerAt(values, upper, header, finder);
      upper = found || !header ? values : undefined;
      if (found) {
        header = found;
        continue;
      }
      if (header) finder.check(header, line);
    }
    if (header) {
      const problem = withdrawalOf(row, header) ?? problemOf(values, header, sheet.name === undefined);
      yield { sheet: sheet.name, title, line, progress, header, values, cells: cellsOf(header, values), problem };
    } else if (++above > maxRowsAboveHeader) break;
    else {
      if (values.filter(Boolean).length === 1) title = first;
      finder.passOver(values);
    }
  }
  if (!header && above > 0 && sheet.name !== undefined) {
    const problem = 'The sheet has no header that names the needed columns, so none of it was read.';
    yield {
      sheet: sheet.name,
      line: 1,
      progress: 0,
      header: noHeader,
      values: [],
      cells: cellsOf<Field>(noHeader, []),
      problem,
    };
  }
}

function headerAt<Field extends string>(
  values: readonly string[],
  upper: readonly string[] | undefined,
  current: Header<Field> | undefined,
  finder: HeaderFinder<Field>,
): Header<Field> | undefined {
  const alone = finder.find(values);
  const joined = upper && finder.find(joinHeaderRows(upper, values, (name) => finder.knows(name)));
  if (!joined) return alone;
  const rival = alone ?? current;
  return !rival || countFields(joined) > countFields(rival) ? joined : alone;
}

/** A struck-out number in a column that is not read is an old price. */
function withdrawalOf({ values, struck, isHidden }: SheetRow, { columns }: Header<string>): string | undefined {
  if (struck?.some((index) => columns[index]?.field ?? /\p{L}{2}/u.test(values[index] ?? '')))
    return 'The row has struck-out text. Delete what no longer holds, or take the line off it.';
  return isHidden ? 'The row is hidden. Show it to have it read.' : undefined;
}

function problemOf(values: readonly string[], { columns }: Header<string>, isSeparated: boolean): string | undefined {
  const last = values.findLastIndex(Boolean);
  if (isSeparated && last >= columns.length) {
    return `The row has ${last + 1} cells and the header ${columns.length}. Put a cell that holds the separator in quotation marks.`;
  }
  const first = values[0] ?? '';
  const isRemark = last === 0 && columns.length > 1 && /\S\s+\S+\s+\S+\s+\S|: |^#/.test(first);
  return isRemark || /^(?:grand |sub-?)?tota(?:l|is|les)(?:$|:| [\p{L}: ]*\d*\p{L}*$)/iu.test(first)
    ? 'The row is a title, footer or total.'
    : undefined;
}
