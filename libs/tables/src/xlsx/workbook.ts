import { OfficePackage } from '@answergraph/files';
import { posix } from 'node:path';
import { pastLimit } from '../limits.ts';
import type { Sheet } from '../sheet.ts';
import { readXmlElements, type XmlElement } from '../xml.ts';
import { numberFormatsOf } from './number-formats.ts';
import { readWorksheet, textOf } from './worksheet.ts';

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
  const startsIn1904 = workbook.some(({ attributes: { date1904 } }) => date1904 === '1' || date1904 === 'true');
  const formats = numberFormatsOf(await elementsOf(pathOf('styles'), 'numFmts', 'cellXfs'), startsIn1904);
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
    yield { name, rows: readWorksheet({ read: () => parts.read(path), sharedStrings, formats, progressAt }) };
  }
}

async function readSharedStrings(parts: OfficePackage, path: string | undefined): Promise<string[]> {
  if (path === undefined || parts.sizeOf(path) === 0) return [];
  if (parts.sizeOf(path) > maxSharedStringsMebibytes * 2 ** 20)
    throw pastLimit('The text of the workbook', maxSharedStringsMebibytes, 'MiB');
  return Array.fromAsync(readXmlElements(parts.read(path), ['si']), textOf);
}
