import { endsSentence, isInCapitals } from '../structure/characters.ts';
import { hasLeader, headingKey } from '../structure/contents.ts';
import { couldBeHeading, isLabel, readListMarker, sectionDepth } from '../structure/markers.ts';
import type { Style } from './page.ts';

export interface Bookmark {
  readonly title: string;
  /** From 1. */
  readonly depth: number;
  readonly page: number;
}

export interface Passage extends Style {
  readonly text: string;
  readonly lineCount: number;
  readonly page: number;
  readonly isScan: boolean;
}

/** Finds the passage that each bookmark names on its page. Either may have a number that the other lacks. */
export function matchBookmarks(passages: readonly Passage[], bookmarks: readonly Bookmark[]): Map<Passage, number> {
  const onPage = Map.groupBy(
    passages.filter(({ text, lineCount }) => lineCount <= 3 && !hasLeader(text)),
    ({ page }) => page,
  );
  const keyOf = (text: string) => headingKey(text.replace(/^(?:\p{L}+ \d+|[IVX]+(?:-[A-Z])?|[A-Z])[.):]? /u, ''));
  const depths = new Map<Passage, number>();
  for (const { title, depth, page } of bookmarks) {
    const keys = [headingKey(title), keyOf(title)].filter(Boolean);
    const named = onPage
      .get(page)
      ?.filter(
        (passage) =>
          !depths.has(passage) && (keys.includes(headingKey(passage.text)) || keys.includes(keyOf(passage.text))),
      );
    const [best] = named?.sort((a, b) => prominence(b) - prominence(a)) ?? [];
    if (best) depths.set(best, depth);
  }
  return depths;
}

export function prominence({ size, isBold, isItalic, text }: Passage): number {
  return Math.round(size * 2) * 8 + (isBold ? 4 : 0) + (isItalic ? 0 : 2) + (isInCapitals(text) ? 1 : 0);
}

/** Whether a passage without a bookmark is set as a heading. */
export function looksLikeHeading(passage: Passage, next: Passage | undefined, body: Style): boolean {
  const { text, size, lineCount } = passage;
  if (
    lineCount > 3 ||
    !couldBeHeading(text) ||
    hasLeader(text) ||
    isLabel(text) ||
    (passage.isMonospaced && size <= body.size)
  )
    return false;
  const marker = readListMarker(text);
  if (marker?.kind === 'item') return false;
  if (size >= 1.12 * body.size) return true;
  if (size < 0.93 * body.size || lineCount > 2 || text.length > 80 || /^\p{Ll}|[.!]$|: \S/u.test(text)) return false;
  const isStepOfList = marker && next && readListMarker(next.text)?.kind === 'step';
  if (passage.isBold && !body.isBold) return !isStepOfList;
  if (marker || lineCount > 1 || text.endsWith(':')) return false;
  const leadsText =
    !next || next.text.length > 1.5 * text.length || endsSentence(next.text) || readListMarker(next.text) !== undefined;
  if ((sectionDepth(text) ?? 0) > 1)
    return /^[\d.]+ \p{Lu}\p{L}{2}/u.test(text) && (leadsText || sectionDepth(next.text) !== undefined);
  // A link has a colour of its own too, but does not open a text.
  const isTinted = passage.colour !== body.colour && next?.colour === body.colour && !/[/@]\S|www\./.test(text);
  if (isTinted && leadsText && text.length <= 60 && /^[\p{Lu}¿]/u.test(text)) return true;
  const isShort = text.length <= 45 && /^[\p{Lu}¿]/u.test(text) && !/\d/.test(text);
  return leadsText && isShort && (passage.isScan || isInCapitals(text) || (passage.isItalic && !next?.isItalic));
}
