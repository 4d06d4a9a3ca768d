import type { Page } from '../layout/page.ts';
import { readPages } from '../layout/read-pages.ts';
import { checkPageCount } from '../limits.ts';
import { Recogniser } from '../ocr/recogniser.ts';
import type { ParsedDocument } from '../parsed-document.ts';
import { unreadable, type ManualFile, type Report } from '../reader.ts';
import { statedTitle } from '../structure/title.ts';
import { readBookmarks } from './bookmarks.ts';
import { memory, pdfium, readString } from './pdfium.ts';
import { readPage } from './read-page.ts';
import { renderPage } from './render-page.ts';

/** FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY. */
const encryptionErrors = [4, 5];

export async function* readPdf(file: ManualFile): AsyncGenerator<Report, ParsedDocument> {
  using cleanUp = new DisposableStack();
  await using recogniser = new Recogniser();
  const address = cleanUp.adopt(memory.wasmExports.malloc(file.bytes.length), memory.wasmExports.free);
  memory.HEAPU8.set(file.bytes, address);
  const document = cleanUp.adopt(
    pdfium.FPDF_LoadMemDocument(address, file.bytes.length, ''),
    pdfium.FPDF_CloseDocument,
  );
  if (!document) {
    const isEncrypted = encryptionErrors.includes(pdfium.FPDF_GetLastError());
    throw unreadable(
      file,
      isEncrypted
        ? 'is encrypted. Save a copy that opens without a password.'
        : 'is broken, cut short or not a PDF file.',
    );
  }
  const count = pdfium.FPDF_GetPageCount(document);
  checkPageCount(file, count);

  const pages: Page[] = [];
  const warnings: string[] = [];
  for (let number = 1; number <= count; number++) {
    const handle = pdfium.FPDF_LoadPage(document, number - 1);
    if (handle) pages.push(await readOrRecognise(handle, number, recogniser, warnings));
    else warnings.push(`Page ${number} is broken and was left out.`);
    pdfium.FPDF_ClosePage(handle);
    yield { progress: number / count };
  }
  if (pages.length === 0 && count > 0) throw unreadable(file, 'is broken: none of its pages can be read.');
  const title = statedTitle(
    readString('utf16le', (buffer, bytes) => pdfium.FPDF_GetMetaText(document, 'Title', buffer, bytes)),
  );
  return { title, blocks: readPages(pages, readBookmarks(document)), warnings };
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
