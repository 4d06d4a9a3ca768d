import { OfficePackage } from '@answergraph/files';
import { posix } from 'node:path';
import { maxRows, pastLimit } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { readXmlElements, type XmlElement } from '../xml.ts';
import { numberFormatsOf } from './number-formats.ts';
import { hasStruckRun, isOn, struckStylesOf } from './struck-text.ts';
import { readWorksheet, textOf, type SharedStrings } from './worksheet.ts';

const maxSharedStringsMebibytes = 256;
const maxSettingsLength = 4_000_000;

/** The visible worksheets of an XLSX file, in order. */
export async function* readWorkbook(bytes: Uint8Array): AsyncGenerator<Sheet> {
  const parts = await OfficePackage.open(bytes, {
    subject: 'The workbook',
    damaged: 'The file is damaged, has a password or is not a workbook. Save it again as XLSX or CSV.',
  });
  const links = (await readSettings(parts, 'xl/_rels/workbook.xml.rels', 'Relationship')).map(({ attributes }) => ({
    id: attributes.Id,
    kind: posix.basename(attributes.Type ?? ''),
    path: posix.resolve('/xl', attributes.Target ?? '').slice(1),
  }));
  const pathOf = (kind: string): string | undefined => links.find((link) => link.kind === kind)?.path;
  const workbook = await readSettings(parts, 'xl/workbook.xml', 'workbookPr', 'sheet');
  const startsIn1904 = workbook.some(({ attributes: { date1904 } }) => isOn(date1904));
  const styles = await readSettings(parts, pathOf('styles'), 'numFmts', 'fonts', 'cellXfs');
  const formats = numberFormatsOf(styles, startsIn1904);
  const struckStyles = struckStylesOf(styles);
  const sharedStrings = await readSharedStrings(parts, pathOf('sharedStrings'));

  const paths = new Map(links.filter(({ kind }) => kind === 'worksheet').map(({ id, path }) => [id, path]));
  // By path, so that no part is read twice, however many sheets name it.
  const sheets = new Map<string, string>();
  for (const { attributes } of workbook) {
    const path = paths.get(Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]);
    if (path && (attributes.state ?? 'visible') === 'visible') sheets.set(path.toLowerCase(), attributes.name ?? '');
  }
  for (const [index, [path, name]] of [...sheets].entries()) {
    const progressAt = (read: number): number => (index + read / parts.sizeOf(path)) / sheets.size;
    yield {
      name,
      rows: readWorksheet({ read: () => parts.read(path), sharedStrings, formats, struckStyles, progressAt }),
    };
  }
}

/** Of a small part that is held whole. */
async function readSettings(parts: OfficePackage, path: string | undefined, ...names: string[]): Promise<XmlElement[]> {
  const elements: XmlElement[] = [];
  if (path === undefined) return elements;
  const sizeOf = ({ attributes, children, text }: XmlElement): number =>
    children.reduce((sum, child) => sum + sizeOf(child), Object.entries(attributes).join().length + text.length + 8);
  let size = 0;
  for await (const element of readXmlElements(parts.read(path), names)) {
    if ((size += sizeOf(element)) > maxSettingsLength)
      throw pastLimit("The workbook's list of sheets or styles", maxSettingsLength, 'characters');
    elements.push(element);
  }
  return elements;
}

async function readSharedStrings(parts: OfficePackage, path: string | undefined): Promise<SharedStrings> {
  const strings: SharedStrings = { texts: [], struck: new Set() };
  if (path === undefined || parts.sizeOf(path) === 0) return strings;
  if (parts.sizeOf(path) > maxSharedStringsMebibytes * 2 ** 20)
    throw pastLimit('The text of the workbook', maxSharedStringsMebibytes, 'MiB');
  for await (const string of readXmlElements(parts.read(path), ['si'])) {
    if (hasStruckRun(string)) strings.struck.add(strings.texts.length);
    if (strings.texts.push(textOf(string)) > maxRows) throw pastLimit('The workbook', maxRows, 'different texts');
  }
  return strings;
}
