import { extname } from 'node:path';
import { toUtf8 } from '@answergraph/files';
import { Fault } from '@answergraph/service/fault';
import { readCsvRows, separators } from './csv.ts';
import { columnKey, countFields, HeaderFinder, listNames, type Header, type Layout } from './header.ts';
import { readJsonLines } from './json-lines.ts';
import { maxRows, pastLimit } from './limits.ts';
import { checkLines } from './lines.ts';
import { nameRows, type TableRow } from './name-rows.ts';
import type { Sheet } from './sheet.ts';

export interface TableFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

type Format = 'separated' | 'workbook' | 'jsonLines';

const formatOf = new Map<string, Format>([
  ['.csv', 'separated'],
  ['.tsv', 'separated'],
  ['.txt', 'separated'],
  ['.xlsx', 'workbook'],
  ['.xlsm', 'workbook'],
  ['.jsonl', 'jsonLines'],
  ['.ndjson', 'jsonLines'],
]);

/** `field` is the path to the name, for the message. */
export function checkTableName(name: string, field?: readonly string[]): Format {
  const format = formatOf.get(extname(name).toLowerCase());
  if (format) return format;
  const message = `${name} is not a table of a known kind. Save it as CSV, TSV, XLSX or JSON Lines (.jsonl).`;
  throw new Fault('UNSUPPORTED_FILE_TYPE', message, { field });
}

/** The rows under the header that `layout` describes, one at a time. Blank rows are left out. */
export async function* readTable<Field extends string>(
  file: TableFile,
  layout: Layout<Field>,
): AsyncGenerator<TableRow<Field>> {
  const finder = new HeaderFinder(layout);
  const format = checkTableName(file.name);
  const rows =
    format === 'jsonLines'
      ? readJsonLines(textOf(file), finder)
      : format === 'workbook'
        ? readSheets((await import('./xlsx/workbook.ts')).readWorkbook(file.bytes), finder)
        : await readSeparated(textOf(file), finder);
  let unmet = layout.mapped ?? [];
  let header: Header<Field> | undefined;
  let count = 0;
  for await (const row of rows) {
    if (++count > maxRows) throw pastLimit('The file', maxRows, 'rows');
    if (row.header !== header && row.header.columns.length > 0) {
      header = row.header;
      unmet = unmet.filter(
        ({ column }) => !row.header.columns.some(({ name }) => columnKey(name) === columnKey(column)),
      );
    }
    yield row;
  }
  if (!header || !finder.hasFound) throw finder.whyNoRows();
  if (unmet[0]) {
    const message = `The mapped column "${unmet[0].column}" is not in the file, which has ${listNames(header)}.`;
    throw new Fault('COLUMNS_NOT_RECOGNISED', message);
  }
}

function textOf({ name, bytes }: TableFile): Buffer {
  const utf8 = toUtf8(bytes);
  if (/[^\P{Cc}\s]|^%PDF/u.test(utf8.toString('utf8', 0, 8)))
    throw new Fault('FILE_UNREADABLE', `${name} is not text. If it is a workbook, its name must end in .xlsx.`);
  checkLines(utf8);
  return utf8;
}

/** The separator is the one under which the header appears, so a title or a decimal comma cannot mislead. */
async function readSeparated<Field extends string>(
  utf8: Buffer,
  finder: HeaderFinder<Field>,
): Promise<AsyncIterable<TableRow<Field>>> {
  const readWith = (separator: string): AsyncGenerator<TableRow<Field>> =>
    nameRows({ rows: readCsvRows(utf8, separator) }, finder);
  let best: { separator: string; fields: number } = { separator: ',', fields: 0 };
  let unreadable: Fault | undefined;
  for (const separator of separators) {
    try {
      for await (const { header } of readWith(separator)) {
        const fields = countFields(header);
        if (fields > best.fields) best = { separator, fields };
        break;
      }
    } catch (error) {
      // Under the wrong separator, quotation marks need not pair up.
      if (!(error instanceof Fault) || error.code !== 'FILE_UNREADABLE') throw error;
      unreadable ??= error;
    }
  }
  if (best.fields === 0 && unreadable) throw unreadable;
  return readWith(best.separator);
}

async function* readSheets<Field extends string>(
  sheets: AsyncIterable<Sheet>,
  finder: HeaderFinder<Field>,
): AsyncGenerator<TableRow<Field>> {
  for await (const sheet of sheets) yield* nameRows(sheet, finder);
}
