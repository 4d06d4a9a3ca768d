import { setImmediate } from 'node:timers/promises';
import { Fault } from '@answergraph/service/fault';
import { CsvError, parse, type Parser } from 'csv-parse';
import { stringify } from 'csv-stringify/sync';
import { maxRowLength, pastLimit } from './limits.ts';
import type { SheetRow } from './sheet.ts';

export const separators = [',', ';', '\t', '|'] as const;

/** Without a byte order mark, Excel reads UTF-8 in the system's code page. */
export const csvFileStart = '\uFEFF';

/** Also covers text that already starts with the guarding apostrophe, so that guarding can be undone. */
const formulaStart = /^'*\s*[=+\-@＝＋－＠]/;

/** Lines of CSV in which no cell is a formula to a spreadsheet. `readTable` gives the cells back as they were. */
export function formatCsv(rows: readonly (readonly string[])[]): string {
  const guarded = rows.map((row) => row.map((cell) => (formulaStart.test(cell) ? `'${cell}` : cell)));
  return stringify(guarded, { record_delimiter: 'windows', quoted_match: /[;\t|\r\n]/ });
}

function unguard(cell: string): string {
  if (cell.startsWith("'")) return formulaStart.test(cell) ? cell.slice(1) : cell;
  // The way that shop systems make Excel keep leading zeros.
  return cell.startsWith('="') && cell.endsWith('"') ? cell.slice(2, -1) : cell;
}

const sliceBytes = 32_768;

/** The parser is fed by hand, since a piped one would drop the rows that it had read before a faulty one. */
export async function* readCsvRows(utf8: Buffer, separator: string): AsyncGenerator<SheetRow> {
  const records: string[][] = [];
  const parser: Parser = parse({
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    max_record_size: maxRowLength,
    on_record(record: string[]) {
      records.push(record);
      // It builds a costly Error for each row that differs in length from the first, as all do under a title.
      Object.assign(parser.info, { records: 0 });
      return null;
    },
  }).on('error', () => {});
  let line = 1;
  for (let start = 0; !parser.writableEnded; start += sliceBytes) {
    const error = await new Promise((done) =>
      start < utf8.length ? parser.write(utf8.subarray(start, start + sliceBytes), done) : parser.end(done),
    );
    for (const values of records.splice(0)) {
      yield { line, values: values.map(unguard), progress: Math.min(1, start / utf8.length) };
      for (const value of values) line += value.match(/\r\n|\r|\n/g)?.length ?? 0;
      line++;
    }
    if (error instanceof CsvError && error.code === 'CSV_MAX_RECORD_SIZE')
      throw pastLimit(`The row on line ${line}`, maxRowLength, 'characters');
    if (error) throw new Fault('FILE_UNREADABLE', `A quotation mark in the row on line ${line} is never closed.`);
    await setImmediate();
  }
}
