import { boxAround, commonest, sharedStyle, splitBefore, type Fragment, type Line, type Style } from './page.ts';

const loneMarker = /^(?:[^\p{L}\p{N}]|o|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2})+\.?)$/u;

/** Gathers fragments into lines, from top to bottom. */
export function toLines(fragments: readonly Fragment[]): Line[] {
  const sorted = fragments.toSorted((a, b) => a.baseline - b.baseline);
  const rows = splitBefore(
    sorted,
    (next, last) => next.baseline - last.baseline > 0.4 * Math.max(next.size, last.size),
  );
  return rows.map((row) => {
    const parts = attachMarker(row.sort((a, b) => a.left - b.left));
    return { ...joinFragments(parts), fragments: parts };
  });
}

/** A bullet or number before a tab stop is not a column, unless more columns follow. */
function attachMarker(row: readonly Fragment[]): readonly Fragment[] {
  const [marker, text] = row;
  const isMarked =
    marker && text && row.length === 2 && loneMarker.test(marker.text) && text.left - marker.right < 4 * text.size;
  return isMarked ? [joinFragments(row)] : row;
}

function joinFragments(parts: readonly Fragment[]): Fragment {
  if (parts.length === 1 && parts[0]) return parts[0];
  const worded = parts.filter(({ text }) => !loneMarker.test(text));
  return {
    ...boxAround(parts),
    ...sharedStyle(worded.length > 0 ? worded : parts),
    text: parts.map(({ text }) => text).join(' '),
    baseline: commonest(
      parts,
      ({ baseline }) => baseline,
      ({ text }) => text.length,
    ),
    order: parts[0]?.order ?? 0,
  };
}

/** How the running text of a document is set. */
export interface BodyStyle extends Style {
  /** From one baseline to the next within a paragraph, in sizes. */
  readonly leading: number;
}

export function bodyStyle(fragments: readonly Fragment[]): BodyStyle {
  const prose = fragments.filter(({ isMonospaced }) => !isMonospaced);
  const style = sharedStyle(prose.length > fragments.length / 10 ? prose : fragments);
  // Only a sentence that runs on shows the spacing inside a paragraph.
  const leadings = fragments.flatMap((next, index) => {
    const last = fragments[index - 1];
    if (!last || last.text.length < 25 || !/^\p{Ll}/u.test(next.text) || !/[\p{L},-]$/u.test(last.text)) return [];
    const leading = (next.baseline - last.baseline) / last.size;
    return leading > 0.9 && leading < 2.5 ? [leading] : [];
  });
  return { ...style, leading: commonest(leadings, (leading) => Math.round(leading * 20) / 20) || 1.25 };
}
