import { unreadable, type ManualFile } from '../reader.ts';
import { memory, pdfium } from './pdfium.ts';

/** FPDF_ERR_PASSWORD and FPDF_ERR_SECURITY. */
const encryptionErrors = [4, 5];
/** PDFium keeps every image and stream that it has read until its document is closed. */
const bytesPerOpening = 16 * 2 ** 20;

/** A PDF file in PDFium's memory. */
export class PdfFile implements Disposable {
  readonly pageCount: number;
  readonly #address: number;
  readonly #size: number;
  #document: number;

  constructor(file: ManualFile) {
    this.#size = file.bytes.length;
    this.#address = memory.wasmExports.malloc(this.#size);
    memory.HEAPU8.set(file.bytes, this.#address);
    this.#document = this.#open();
    if (!this.#document) {
      const isEncrypted = encryptionErrors.includes(pdfium.FPDF_GetLastError());
      this[Symbol.dispose]();
      throw unreadable(
        file,
        isEncrypted
          ? 'is encrypted. Save a copy that opens without a password.'
          : 'is broken, cut short or not a PDF file.',
      );
    }
    this.pageCount = pdfium.FPDF_GetPageCount(this.#document);
  }

  get document(): number {
    return this.#document;
  }

  /** Each page's number and its handle, which is 0 for a broken page and lasts until the next is asked for. */
  *pages(): Generator<[number: number, handle: number]> {
    const pagesPerOpening = Math.ceil((this.pageCount * bytesPerOpening) / this.#size);
    for (let index = 0; index < this.pageCount; index++) {
      if (index > 0 && index % pagesPerOpening === 0) {
        pdfium.FPDF_CloseDocument(this.#document);
        this.#document = this.#open();
      }
      const handle = pdfium.FPDF_LoadPage(this.#document, index);
      try {
        yield [index + 1, handle];
      } finally {
        pdfium.FPDF_ClosePage(handle);
      }
    }
  }

  [Symbol.dispose](): void {
    pdfium.FPDF_CloseDocument(this.#document);
    memory.wasmExports.free(this.#address);
  }

  #open(): number {
    return pdfium.FPDF_LoadMemDocument(this.#address, this.#size, '');
  }
}
