import { Fault } from '@answergraph/service/fault';
import type { Block } from './parsed-document.ts';
import { tooLarge, type ManualFile } from './reader.ts';

export const limits = {
  /** Of a text, Markdown or HTML file, or of the XML inside a DOCX file. */
  markupMegabytes: 64,
  /** Of elements inside one another. */
  depth: 256,
  pages: 10_000,
  megapixels: 80,
  tableColumns: 1_000,
  /** A merged cell counts for each place it covers. */
  tableCells: 1_000_000,
  characters: 20_000_000,
  sentenceCharacters: 100_000,
};

export function checkMarkupSize(file: ManualFile, bytes: number): void {
  if (bytes > limits.markupMegabytes * 2 ** 20) {
    throw tooLarge(file, `holds more than the limit of ${limits.markupMegabytes} MB of text and markup.`);
  }
}

export function checkPageCount(file: ManualFile, pages: number): void {
  if (pages > limits.pages)
    throw tooLarge(file, `has more than the limit of ${limits.pages.toLocaleString('en')} pages.`);
}

export function checkTableSize(columns: number, cells: number): void {
  if (columns <= limits.tableColumns && cells <= limits.tableCells) return;
  const [mostColumns, mostCells] = [limits.tableColumns, limits.tableCells].map((limit) => limit.toLocaleString('en'));
  throw new Fault('FILE_TOO_LARGE', `A table is past the limit of ${mostColumns} columns or ${mostCells} cells.`);
}

export function checkText(file: ManualFile, blocks: readonly Block[]): void {
  if (blocks.length === 0) throw new Fault('FILE_EMPTY', `${file.name} holds no text.`);
  if (blocks.reduce((sum, { text }) => sum + text.length, 0) > limits.characters) {
    throw tooLarge(file, `holds more than the limit of ${limits.characters.toLocaleString('en')} characters.`);
  }
  const isTooLong = (text: string) => text.length > limits.sentenceCharacters;
  const endless = blocks.find(({ text }) => isTooLong(text) && text.split(/[.!?]\s|[。\n]/).some(isTooLong));
  if (endless) {
    const limit = limits.sentenceCharacters.toLocaleString('en');
    throw tooLarge(file, `has a sentence over the limit of ${limit} characters, near "${endless.text.slice(0, 40)}".`);
  }
}
