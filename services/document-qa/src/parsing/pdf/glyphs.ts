import type { Style } from '../layout/page.ts';
import { isMonospacedFont } from '../structure/characters.ts';
import {
  doubleAt,
  floatAt,
  memory,
  pdfium,
  readString,
  scratch,
  scratchBytes,
  scratchMatrix,
  transform,
  transformBox,
  type Matrix,
} from './pdfium.ts';

export interface Font extends Style {
  /** Quarter turns of the text, anticlockwise. Not a whole number for slanted text. */
  readonly turns: number;
  /** As is the text that OCR software lays over a scan. */
  readonly isInvisible: boolean;
}

/** Placed on the page as turned so that this glyph stands upright. */
export interface Glyph {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly font: Font;
  /** A space before it is in the file, or was guessed by PDFium from the gap. */
  readonly space: 'none' | 'written' | 'guessed';
  /** The font does not say which letter it is, so `text` is a guess. */
  readonly isUnmapped: boolean;
}

/** PDFium's mark for a hyphen at the end of a line. */
const lineEndHyphen = 2;
const invisibleMode = 3;
const italicFlag = 64;

/** `views` holds the matrix that turns the page upright, for each number of quarter turns. */
export function readGlyphs(page: number, views: readonly Matrix[]): Glyph[] {
  const textPage = pdfium.FPDFText_LoadPage(page);
  const fonts = new Map<number, Font>();
  const glyphs: Glyph[] = [];
  let space: Glyph['space'] = 'none';
  for (let index = 0, count = pdfium.FPDFText_CountChars(textPage); index < count; index++) {
    const code = pdfium.FPDFText_GetUnicode(textPage, index);
    if (code === 32 || code === 160 || code === 9 || code === 10 || code === 13) {
      if (pdfium.FPDFText_IsGenerated(textPage, index) !== 1) space = 'written';
      else if (space === 'none' && code === 32) space = 'guessed';
      continue;
    }
    const object = pdfium.FPDFText_GetTextObject(textPage, index);
    const font = fonts.get(object) ?? readFont(textPage, index, object);
    fonts.set(object, font);
    const view = views[font.turns];
    // Slanted text is a watermark or part of a drawing.
    if (!view || font.size < 1) continue;
    pdfium.FPDFText_GetLooseCharBox(textPage, index, scratch);
    const { left, right } = transformBox(view, floatAt(0), floatAt(1), floatAt(2), floatAt(3));
    pdfium.FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
    const [, baseline] = transform(view, doubleAt(0), doubleAt(1));
    const isUnmapped = pdfium.FPDFText_HasUnicodeMapError(textPage, index) === 1;
    const text = code === lineEndHyphen && !isUnmapped ? '-' : String.fromCodePoint(Math.min(code >>> 0, 0x10ffff));
    glyphs.push({ text, left, right, baseline, font, space, isUnmapped });
    space = 'none';
  }
  pdfium.FPDFText_ClosePage(textPage);
  return glyphs;
}

function readFont(textPage: number, index: number, object: number): Font {
  pdfium.FPDFText_GetMatrix(textPage, index, scratch);
  const [a, b, c, d] = scratchMatrix();
  const scale = Math.abs(a * d - b * c) / (Math.hypot(a, b) || 1);
  const turns = (Math.atan2(b, a) / (Math.PI / 2) + 4) % 4;
  pdfium.FPDFText_GetFillColor(textPage, index, scratch, scratch + 4, scratch + 8, scratch + 12);
  const colour = memory.HEAP32.subarray(scratch / 4, scratch / 4 + 3).reduce((sum, part) => sum * 256 + part);
  const flags = scratch + scratchBytes - 4;
  const name = readString('utf8', (buffer, bytes) =>
    pdfium.FPDFText_GetFontInfo(textPage, index, buffer, bytes - 4, flags),
  ).replace(/^[A-Z]{6}\+/, '');
  return {
    size: Math.round(Math.abs(pdfium.FPDFText_GetFontSize(textPage, index)) * scale * 10) / 10,
    // The weight that PDFium reports is derived from a stem width that many producers make up.
    isBold: /bold|black|heavy|demi|-medi(?!um)|-(?:bd|blk)|^(?:cm|sf|ec)(?:ss)?[bs]x/i.test(name),
    isItalic: /ital|obli|-it$/i.test(name) || ((memory.HEAP32[flags / 4] ?? 0) & italicFlag) !== 0,
    isMonospaced: isMonospacedFont(name),
    colour,
    turns: Math.abs(turns - Math.round(turns)) < 0.08 ? Math.round(turns) % 4 : turns,
    isInvisible: pdfium.FPDFTextObj_GetTextRenderMode(object) === invisibleMode,
  };
}
