import type { Page } from '../layout/page.ts';
import { readPages } from '../layout/read-pages.ts';
import { checkPageCount } from '../limits.ts';
import { Recogniser } from '../ocr/recogniser.ts';
import type { ParsedDocument } from '../parsed-document.ts';
import { unreadable, type ManualFile, type Report } from '../reader.ts';
import { statedTitle } from '../structure/title.ts';
import { readBookmarks } from './bookmarks.ts';
import { PdfFile } from './pdf-file.ts';
import { pdfium, readString } from './pdfium.ts';
import { readPage } from './read-page.ts';
import { renderPage } from './render-page.ts';

export async function* readPdf(file: ManualFile): AsyncGenerator<Report, ParsedDocument> {
  using pdf = new PdfFile(file);
  await using recogniser = new Recogniser();
  const count = pdf.pageCount;
  checkPageCount(file, count);

  const pages: Page[] = [];
  const warnings: string[] = [];
  for (const [number, handle] of pdf.pages()) {
    if (handle) pages.push(await readOrRecognise(handle, number, recogniser, warnings));
    else warnings.push(`Page ${number} is broken and was left out.`);
    yield { progress: number / count };
  }
  if (pages.length === 0 && count > 0) throw unreadable(file, 'is broken: none of its pages can be read.');
  const title = statedTitle(
    readString('utf16le', (buffer, bytes) => pdfium.FPDF_GetMetaText(pdf.document, 'Title', buffer, bytes)),
  );
  return { title, blocks: readPages(pages, readBookmarks(pdf.document)), warnings };
}

async function readOrRecognise(
  handle: number,
  number: number,
  recogniser: Recogniser,
  warnings: string[],
): Promise<Page> {
  const page = readPage(handle, number);
  if (page.needsOcr) {
    const { image, scale } = renderPage(handle);
    const scan = await recogniser.read(image, number, scale);
    // A cover's own few words are better than the same words recognised.
    if (textLength(scan.page) >= 2 * textLength(page)) {
      warnings.push(...scan.warnings);
      return scan.page;
    }
  }
  if (page.lostLetters > 0) {
    warnings.push(
      `Page ${number}: ${page.lostLetters} of its letters or ligatures could not be read, because their font does not name them.`,
    );
  }
  return page;
}

function textLength({ fragments }: Page): number {
  return fragments.reduce((sum, { text }) => sum + text.length, 0);
}
