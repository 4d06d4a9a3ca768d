import { commonest, type Fragment, type Page } from '../layout/page.ts';
import { evenSizes } from '../ocr/scanned-page.ts';
import { toFragments } from './fragments.ts';
import { readGlyphs, type Glyph } from './glyphs.ts';
import { readGraphics } from './graphics.ts';
import { floatAt, pdfium, scratch, type Matrix } from './pdfium.ts';

export interface PdfPage extends Page {
  /** Its words are in a picture or in outlines, or its fonts do not say what their letters are. */
  readonly needsOcr: boolean;
  /** Letters inside words that could not be read, such as a ligature without a mapping. */
  readonly lostLetters: number;
}

export function readPage(handle: number, number: number): PdfPage {
  pdfium.FPDF_GetPageBoundingBox(handle, scratch);
  const [left, top, right, bottom] = [floatAt(0), floatAt(1), floatAt(2), floatAt(3)];
  const upright: Matrix = [1, 0, 0, -1, -left, top];
  const views: Matrix[] = [
    upright,
    [0, 1, 1, 0, -bottom, -left],
    [-1, 0, 0, 1, right, -bottom],
    [0, -1, -1, 0, top, right],
  ];
  const sizeAt = (turns: number) =>
    turns % 2 ? { width: top - bottom, height: right - left } : { width: right - left, height: top - bottom };
  const glyphs = readGlyphs(handle, views).filter((glyph) => {
    const { width, height } = sizeAt(glyph.font.turns);
    return glyph.right > 0 && glyph.left < width && glyph.baseline > 0 && glyph.baseline <= height;
  });
  const byTurns = Map.groupBy(glyphs, ({ font }) => font.turns);
  const turns = commonest(
    [...byTurns],
    ([key]) => key,
    ([, group]) => group.length,
  );
  const { width, height } = sizeAt(turns);
  const { rules, imageArea, segmentCount } = readGraphics(handle, views[turns] ?? upright);
  const main = toFragments(byTurns.get(turns) ?? [], rules);
  const sideways = [...byTurns].flatMap(([key, group]) => (key === turns ? [] : toFragments(group, [])));
  const fragments = [...main, ...sideways.map((fragment, index) => belowPage(fragment, index, height, glyphs.length))];

  const isScan = glyphs.filter(({ font }) => font.isInvisible).length > glyphs.length / 2;
  const imageShare = imageArea / (width * height);
  const isPicture =
    glyphs.length === 0 ? imageShare > 0.1 || segmentCount > 1_000 : glyphs.length < 100 && imageShare > 0.6 && !isScan;
  const lostLetters = glyphs.filter(
    (glyph, index) => isLost(glyph) && isInWord(glyphs[index - 1], glyph, glyphs[index + 1]),
  ).length;
  const isUnreadable = isGarbled(glyphs);
  return {
    number,
    height,
    fragments: isUnreadable ? [] : isScan ? evenSizes(fragments) : fragments,
    rules,
    isScan,
    needsOcr: isPicture || isUnreadable,
    lostLetters,
  };
}

/** Text that runs another way, such as a thumb tab, is read after the rest of its page. */
function belowPage(fragment: Fragment, index: number, height: number, firstOrder: number): Fragment {
  const shift = height + 40 * (index + 1) - fragment.baseline;
  return {
    ...fragment,
    top: fragment.top + shift,
    bottom: fragment.bottom + shift,
    baseline: fragment.baseline + shift,
    order: firstOrder + index,
  };
}

function isLost({ text, isUnmapped }: Glyph): boolean {
  return (text < ' ' || text > '~') && (isUnmapped || /[\p{Cc}\p{Co}\ufffd]/u.test(text));
}

function isInWord(last: Glyph | undefined, glyph: Glyph, next: Glyph | undefined): boolean {
  const touches = (a?: Glyph, b?: Glyph) =>
    a && b && Math.abs(b.left - a.right) < 0.1 * a.font.size && /\p{L}/u.test(a.text + b.text);
  return Boolean(touches(last, glyph) || touches(glyph, next));
}

/** Without a mapping PDFium gives the font's own codes. Those are often ASCII, and then have a language's vowels. */
function isGarbled(glyphs: readonly Glyph[]): boolean {
  const doubtful = glyphs.filter((glyph) => glyph.isUnmapped || isLost(glyph));
  return (
    doubtful.length > glyphs.length / 2 &&
    doubtful.filter(({ text }) => /[aeiou]/.test(text)).length < doubtful.length / 5
  );
}
