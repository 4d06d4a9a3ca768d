import { crc32, deflateSync } from 'node:zlib';
import { memory, pdfium } from '../pdf/pdfium.ts';
import { renderPage } from '../pdf/render-page.ts';
import { makePdf, type Pdf } from './pdf-files.ts';

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** A byte of grey for each. */
  readonly pixels: Buffer;
}

/** The top third of a drawn page, as a scanner sees it. */
export async function scan(draw: (pdf: Pdf) => void): Promise<Picture> {
  const bytes = await makePdf([draw]);
  const address = memory.wasmExports.malloc(bytes.length);
  memory.HEAPU8.set(bytes, address);
  const { image } = renderPage(pdfium.FPDF_LoadPage(pdfium.FPDF_LoadMemDocument(address, bytes.length, ''), 0));
  const [, width = 0, height = 0] = image.toString('latin1', 0, 20).split(/\s/).map(Number);
  const kept = Math.round(height / 3);
  return { width, height: kept, pixels: image.subarray(-width * height).subarray(0, width * kept) };
}

export function toPng({ width, height, pixels }: Picture): Buffer {
  const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).swap32();
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const rows = Array.from({ length: height }, (_, row) => [
    Buffer.of(0),
    pixels.subarray(row * width, (row + 1) * width),
  ]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(8, 0, 0, 0, 0)])),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export function toTiff(pictures: readonly Picture[]): Buffer {
  const parts: Buffer[] = [Buffer.from('II*\0\x08\0\0\0', 'latin1')];
  let offset = 8;
  for (const [index, { width, height, pixels }] of pictures.entries()) {
    const directory = Buffer.alloc(2 + 8 * 12 + 4);
    const start = offset + directory.length;
    const tags = { 256: width, 257: height, 258: 8, 259: 1, 262: 1, 273: start, 278: height, 279: pixels.length };
    directory.writeUInt16LE(8);
    for (const [at, [tag, value]] of Object.entries(tags).entries()) {
      directory.set(new Uint8Array(Uint32Array.of(Number(tag) + (4 << 16), 1, value).buffer), 2 + 12 * at);
    }
    offset = start + pixels.length;
    directory.writeUInt32LE(index + 1 < pictures.length ? offset : 0, directory.length - 4);
    parts.push(directory, pixels);
  }
  return Buffer.concat(parts);
}

export function toScannedPdf(pictures: readonly Picture[]): Promise<Buffer> {
  return makePdf(pictures.map((picture) => (pdf) => pdf.image(toPng(picture), 0, 0, { width: pdf.page.width })));
}
