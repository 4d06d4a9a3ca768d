import { isUpright } from '../layout/grids.ts';
import { median, sharedStyle, splitBefore, type Box, type Fragment } from '../layout/page.ts';
import { oneLine, raiseDigits } from '../structure/characters.ts';
import type { Glyph } from './glyphs.ts';

const combiningOf: Readonly<Record<string, string>> = {
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¨': '\u0308',
  '¸': '\u0327',
};

/** Joins glyphs, in the order drawn, until the baseline changes, a wide gap opens or a rule intervenes. */
export function toFragments(glyphs: readonly Glyph[], rules: readonly Box[]): Fragment[] {
  const uprights = rules.filter(isUpright);
  const runs = splitBefore(glyphs, (next, last, [first]) => {
    const size = Math.max(next.font.size, last.font.size);
    const gap = next.left - last.right;
    if (Math.abs(next.baseline - last.baseline) > 0.5 * size || next.left < last.left - size) return true;
    if (gap > (last.font.isMonospaced ? 1.3 : 0.85) * size || next.left < first.left - 1) return true;
    return (
      gap > 0.2 * size &&
      uprights.some(
        (rule) =>
          rule.left > last.right - 1 &&
          rule.left < next.left + 1 &&
          rule.top < next.baseline &&
          rule.bottom > next.baseline,
      )
    );
  });
  return runs.map(toFragment).filter(({ text }) => text !== '');
}

function toFragment(run: [Glyph, ...Glyph[]], order: number): Fragment {
  const fonts = splitBefore(run, (next, last) => next.font !== last.font);
  const parts = fonts.map((part) => ({ ...part[0].font, text: part.map(({ text }) => text).join('') }));
  const worded = parts.filter(({ text }) => /\p{L}/u.test(text));
  const style = sharedStyle(worded.length > 0 ? worded : parts);
  const { baseline } = run.find(({ font }) => font.size === style.size) ?? run[0];
  // Symbol fonts keep their bullets in the private use area.
  const text = oneLine(
    spell(run, style.size, baseline)
      .replace(/^\p{Co}(?= |$)/u, '•')
      .replace(/\u00ad$/, '-'),
  );
  const [left, right] = [run[0].left, run.reduce((most, glyph) => Math.max(most, glyph.right), run[0].left + 0.1)];
  return {
    ...style,
    text,
    left,
    right,
    top: baseline - 0.75 * style.size,
    bottom: baseline + 0.2 * style.size,
    baseline,
    order,
  };
}

function spell(run: readonly Glyph[], size: number, baseline: number): string {
  const gaps = run.map((glyph, index) => glyph.left - (run[index - 1]?.right ?? glyph.left));
  const tracking = letterSpacing(run, gaps, size);
  let text = '';
  for (const [index, glyph] of run.entries()) {
    const gap = (gaps[index] ?? 0) - tracking;
    const last = run[index - 1];
    // TeX draws an accent and its letter as two glyphs in one place.
    if (last && gap < -0.2 * size && (last.text in combiningOf || glyph.text in combiningOf)) {
      const [letter, accent] = last.text in combiningOf ? [glyph, last] : [last, glyph];
      text = text.slice(0, -1) + letter.text.replace('ı', 'i') + (combiningOf[accent.text] ?? '');
      continue;
    }
    const isSpaced = glyph.space === 'written' || gap > (glyph.space === 'guessed' ? 0.1 : 0.2) * size;
    const isRaised = glyph.font.size < 0.85 * size && glyph.baseline < baseline - 0.2 * size;
    text += (last && isSpaced ? ' ' : '') + (isRaised ? raiseDigits(glyph.text) : glyph.text);
  }
  return text;
}

/** The gap that most letters of widely set text have between them, which is therefore no space. */
function letterSpacing(run: readonly Glyph[], gaps: readonly number[], size: number): number {
  const betweenLetters = gaps.filter((_, index) => index > 0 && run[index]?.space !== 'written');
  if (
    betweenLetters.length < 3 ||
    betweenLetters.filter((gap) => gap > 0.05 * size).length < 0.7 * betweenLetters.length
  )
    return 0;
  return run.filter(({ text }) => /\p{L}/u.test(text)).length > run.length / 2 ? median(betweenLetters) : 0;
}
