import { imageSize } from 'image-size';
import type { Page } from '../layout/page.ts';
import { readPages } from '../layout/read-pages.ts';
import { checkPageCount, limits } from '../limits.ts';
import type { ParsedDocument } from '../parsed-document.ts';
import { tooLarge, unreadable, type ManualFile, type Report } from '../reader.ts';
import { Recogniser } from './recogniser.ts';

const broken = 'is broken, cut short or not an image.';

export async function* readImage(file: ManualFile): AsyncGenerator<Report, ParsedDocument> {
  await using recogniser = new Recogniser();
  const image = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const turnsToPage = tiffPages(image) ?? [() => undefined];
  checkPageCount(file, turnsToPage.length);
  const pages: Page[] = [];
  const warnings: string[] = [];
  for (const turnToPage of turnsToPage) {
    turnToPage();
    checkPixels(file, image);
    const scan = await recogniser.read(image, pages.length + 1, 1).catch((error: unknown) => {
      throw String(error).includes('read image') ? unreadable(file, broken) : error;
    });
    pages.push(scan.page);
    warnings.push(...scan.warnings);
    yield { progress: pages.length / turnsToPage.length };
  }
  return { title: undefined, blocks: readPages(pages, []), warnings };
}

/** A small file can unpack to more pixels than memory holds. */
function checkPixels(file: ManualFile, image: Buffer): void {
  let size: { width: number; height: number };
  try {
    size = imageSize(image);
  } catch {
    throw unreadable(file, broken);
  }
  if (size.width * size.height > limits.megapixels * 1e6) {
    throw tooLarge(file, `is larger than the limit of ${limits.megapixels} megapixels.`);
  }
}

/** Tesseract reads only the page that a TIFF header points at, so the header is pointed at each in turn. */
function tiffPages(image: Buffer): (() => void)[] | undefined {
  const signature = image.toString('latin1', 0, 4);
  if (image.length < 8 || (signature !== 'II*\0' && signature !== 'MM\0*')) return undefined;
  const isLittleEndian = signature.startsWith('II');
  const view = new DataView(image.buffer, image.byteOffset, image.length);
  const offsets = new Set<number>();
  for (let link = 4; link + 4 <= image.length && offsets.size <= limits.pages;) {
    const offset = view.getUint32(link, isLittleEndian);
    if (offset === 0 || offsets.has(offset)) break;
    offsets.add(offset);
    link = offset + 2 > image.length ? Infinity : offset + 2 + 12 * view.getUint16(offset, isLittleEndian);
  }
  return [...offsets].map((offset) => () => view.setUint32(4, offset, isLittleEndian));
}
