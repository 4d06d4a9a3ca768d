import type { Line as ReadLine, Page as Reading } from 'tesseract.js';
import { boxAround, median, splitBefore, type Fragment, type Page } from '../layout/page.ts';
import { oneLine } from '../structure/characters.ts';

/** Below this, a line is a picture or dirt that was taken for text. */
const minConfidence = 45;

export function scannedPage(reading: Reading, number: number, scale: number): Page {
  const lines = (reading.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((paragraph) => paragraph.lines);
  const fragments = lines
    .filter(({ confidence }) => confidence >= minConfidence)
    .flatMap((line) => lineFragments(line, scale))
    .map((fragment, order) => ({ ...fragment, order }));
  // Tesseract does not tell the size of the page, so its margins are taken to be alike.
  const { top, bottom } = boxAround(fragments);
  return { number, height: top + bottom, fragments: evenSizes(fragments), rules: [], isScan: true };
}

function lineFragments(
  { words, baseline: { y0, y1 }, rowAttributes }: ReadLine,
  scale: number,
): Omit<Fragment, 'order'>[] {
  const size = rowAttributes.rowHeight / scale;
  const baseline = (y0 + y1) / 2 / scale;
  // The rules of a table are read as bars.
  const kept = words.filter(({ text }) => !/^[|_[\]]*$/.test(text));
  return splitBefore(kept, (next, last) => next.bbox.x0 - last.bbox.x1 > 1.3 * rowAttributes.rowHeight).map((run) => ({
    // A bullet is read as whichever sign looks most like it.
    text: oneLine(run.map(({ text }) => text).join(' ')).replace(/^[e¢©®°«»*] (?=\p{Lu})/u, '• '),
    left: run[0].bbox.x0 / scale,
    right: (run.at(-1) ?? run[0]).bbox.x1 / scale,
    top: baseline - 0.75 * size,
    bottom: baseline + 0.2 * size,
    baseline,
    size,
    isBold: false,
    isItalic: false,
    isMonospaced: false,
  }));
}

/** Sizes measured from pixels vary from line to line, so near ones are made equal. */
export function evenSizes(fragments: readonly Fragment[]): Fragment[] {
  const usual = Math.round(median(fragments.map(({ size }) => size)) * 2) / 2;
  return fragments.map((fragment) => {
    const ratio = fragment.size / usual;
    const isUsual = ratio > 0.7 && ratio < (fragment.text.length > 60 ? 1.5 : 1.25);
    return {
      ...fragment,
      size: isUsual ? usual : usual * 1.3 ** Math.round(Math.log(ratio) / Math.log(1.3)),
      isMonospaced: false,
    };
  });
}
