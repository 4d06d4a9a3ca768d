import { OfficePackage } from '@answergraph/files';
import { posix } from 'node:path';
import { pastLimit } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { readXmlElements, type XmlElement } from '../xml.ts';
import { numberFormatsOf } from './number-formats.ts';
import { hasStruckRun, isOn, struckStylesOf } from './struck-text.ts';
import { readWorksheet, textOf, type SharedStrings } from './worksheet.ts';

const maxSharedStringsMebibytes = 256;

/** The visible worksheets of an XLSX file, in order. */
export async function* readWorkbook(bytes: Uint8Array): AsyncGenerator<Sheet> {
  const parts = await OfficePackage.open(bytes, {
    subject: 'The workbook',
    damaged: 'The file is damaged, has a password or is not a workbook. Save it again as XLSX or CSV.',
  });
  const elementsOf = async (path: string | undefined, ...names: string[]): Promise<XmlElement[]> =>
    path === undefined ? [] : Array.fromAsync(readXmlElements(parts.read(path), names));

  const links = (await elementsOf('xl/_rels/workbook.xml.rels', 'Relationship')).map(({ attributes }) => ({
    id: attributes.Id,
    kind: posix.basename(attributes.Type ?? ''),
    path: posix.resolve('/xl', attributes.Target ?? '').slice(1),
  }));
  const pathOf = (kind: string): string | undefined => links.find((link) => link.kind === kind)?.path;
  const workbook = await elementsOf('xl/workbook.xml', 'workbookPr', 'sheet');
  const startsIn1904 = workbook.some(({ attributes: { date1904 } }) => isOn(date1904));
  const styles = await elementsOf(pathOf('styles'), 'numFmts', 'fonts', 'cellXfs');
  const formats = numberFormatsOf(styles, startsIn1904);
  const struckStyles = struckStylesOf(styles);
  const sharedStrings = await readSharedStrings(parts, pathOf('sharedStrings'));

  const sheets = workbook.flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    const link = links.find((candidate) => candidate.id === id && candidate.kind === 'worksheet');
    return link && (attributes.state ?? 'visible') === 'visible'
      ? [{ name: attributes.name ?? '', path: link.path }]
      : [];
  });
  for (const [index, { name, path }] of sheets.entries()) {
    const progressAt = (read: number): number => (index + read / parts.sizeOf(path)) / sheets.length;
    yield {
      name,
      rows: readWorksheet({ read: () => parts.read(path), sharedStrings, formats, struckStyles, progressAt }),
    };
  }
}

async function readSharedStrings(parts: OfficePackage, path: string | undefined): Promise<SharedStrings> {
  const strings: SharedStrings = { texts: [], struck: new Set() };
  if (path === undefined || parts.sizeOf(path) === 0) return strings;
  if (parts.sizeOf(path) > maxSharedStringsMebibytes * 2 ** 20)
    throw pastLimit('The text of the workbook', maxSharedStringsMebibytes, 'MiB');
  for await (const string of readXmlElements(parts.read(path), ['si'])) {
    if (hasStruckRun(string)) strings.struck.add(strings.texts.length);
    strings.texts.push(textOf(string));
  }
  return strings;
}
