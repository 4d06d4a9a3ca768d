import { memory, pdfium } from './pdfium.ts';

const dotsPerPoint = 300 / 72;
const maxPixels = 12_000_000;
const greyFormat = 1;
const white = 0xffffffff;

/** The page as a PGM image, and how many pixels make a point. */
export function renderPage(handle: number): { image: Buffer; scale: number } {
  const [pageWidth, pageHeight] = [pdfium.FPDF_GetPageWidthF(handle), pdfium.FPDF_GetPageHeightF(handle)];
  const scale = Math.min(dotsPerPoint, Math.sqrt(maxPixels / (pageWidth * pageHeight)));
  // PDFium pads rows to four bytes, and PGM does not.
  const [width, height] = [Math.ceil((pageWidth * scale) / 4) * 4, Math.ceil(pageHeight * scale)];
  const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, greyFormat, 0, 0);
  pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, white);
  pdfium.FPDF_RenderPageBitmap(bitmap, handle, 0, 0, width, height, 0, 0);
  const pixels = pdfium.FPDFBitmap_GetBuffer(bitmap);
  const image = Buffer.concat([
    Buffer.from(`P5\n${width} ${height}\n255\n`),
    memory.HEAPU8.subarray(pixels, pixels + width * height),
  ]);
  pdfium.FPDFBitmap_Destroy(bitmap);
  return { image, scale };
}
