import { strToU8, zipSync } from 'fflate';

export interface TestSheet {
  readonly name: string;
  /** A number with a pattern is a formatted cell. */
  readonly rows: readonly (readonly (string | number | readonly [value: number, pattern: string])[])[];
  readonly merges?: readonly string[];
  readonly hidden?: boolean;
}

const escape = (text: string): string => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** An XLSX file of up to 26 columns, with the parts that a reader needs. */
export function makeWorkbook(sheets: readonly TestSheet[]): Buffer {
  const strings = new Map<string, number>();
  const patterns = ['General'];
  const cellXml = (cell: TestSheet['rows'][number][number], address: string): string => {
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    if (typeof cell !== 'string') return `<c r="${address}" s="${patterns.push(cell[1]) - 1}"><v>${cell[0]}</v></c>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return cell && `<c r="${address}" t="s"><v>${strings.get(cell)}</v></c>`;
  };
  const each = <Item>(items: readonly Item[], toXml: (item: Item, index: number) => string): string =>
    items.map(toXml).join('');
  const link = (id: string, kind: string): string =>
    `<Relationship Id="${id}" Type="relationships/${kind}" Target="${id}.xml"/>`;

  const parts: Record<string, string> = {};
  for (const [index, { rows, merges = [] }] of sheets.entries()) {
    const data = each(
      rows,
      (row, line) =>
        `<row r="${line + 1}">${each(row, (cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (line + 1)))}</row>`,
    );
    parts[`xl/s${index}.xml`] =
      `<worksheet><sheetData>${data}</sheetData><mergeCells>${each(merges, (ref) => `<mergeCell ref="${ref}"/>`)}</mergeCells></worksheet>`;
  }
  parts['xl/workbook.xml'] =
    `<workbook><sheets>${each(sheets, ({ name, hidden }, index) => `<sheet name="${escape(name)}" state="${hidden ? 'hidden' : 'visible'}" r:id="s${index}"/>`)}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] =
    `<Relationships>${each(sheets, (_sheet, index) => link(`s${index}`, 'worksheet'))}${link('styles', 'styles')}${link('strings', 'sharedStrings')}</Relationships>`;
  parts['xl/strings.xml'] = `<sst>${each([...strings.keys()], (text) => `<si><t>${escape(text)}</t></si>`)}</sst>`;
  parts['xl/styles.xml'] =
    `<styleSheet><numFmts>${each(patterns, (pattern, index) => `<numFmt numFmtId="${164 + index}" formatCode="${escape(pattern)}"/>`)}</numFmts>` +
    `<cellXfs>${each(patterns, (_pattern, index) => `<xf numFmtId="${164 + index}"/>`)}</cellXfs></styleSheet>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
