import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';

export type Pdf = PDFKit.PDFDocument;

/** A PDF file with one A4 page for each drawing. */
export function makePdf(
  pages: readonly ((pdf: Pdf) => void)[],
  options: PDFKit.PDFDocumentOptions = {},
): Promise<Buffer> {
  const pdf = new PdfDocument({ autoFirstPage: false, ...options });
  for (const draw of pages) draw(pdf.addPage({ size: 'A4', margin: 0 }));
  pdf.end();
  return buffer(pdf);
}

export interface Setting {
  readonly x?: number;
  readonly size?: number;
  readonly font?: string;
  readonly colour?: string;
  readonly tracking?: number;
}

/** Sets lines one below the other, from `y` down. */
export function write(pdf: Pdf, y: number, lines: string | readonly string[], setting: Setting = {}): void {
  const { x = 60, size = 11, font = 'Helvetica', colour = 'black', tracking = 0 } = setting;
  pdf.font(font).fontSize(size).fillColor(colour);
  for (const [index, line] of [lines].flat().entries()) {
    pdf.text(line, x, y + index * size * 1.25, { lineBreak: false, characterSpacing: tracking });
  }
}

export function heading(pdf: Pdf, y: number, text: string, setting: Setting = {}): void {
  write(pdf, y, text, { size: 15, font: 'Helvetica-Bold', ...setting });
}

export function table(
  pdf: Pdf,
  top: number,
  rows: readonly (readonly string[])[],
  { isRuled = true, hasHeader = true } = {},
): void {
  for (const [row, cells] of rows.entries()) {
    for (const [column, text] of cells.entries()) {
      const [x, y] = [60 + 160 * column, top + 20 * row];
      if (isRuled) pdf.rect(x, y, 160, 20).stroke();
      write(pdf, y + 6, text, { x: x + 4, font: hasHeader && row === 0 ? 'Helvetica-Bold' : 'Helvetica' });
    }
  }
}
