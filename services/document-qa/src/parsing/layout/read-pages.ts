import type { Block, TextBlock } from '../parsed-document.ts';
import { hasWords } from '../structure/characters.ts';
import { assignLevels, type LooseHeading } from '../structure/heading-levels.ts';
import { groupLists, toListBlock } from '../structure/lists.ts';
import { tableBlocks } from '../structure/tables.ts';
import { LineJoiner } from '../structure/wrapped-lines.ts';
import { dropFurniture } from './furniture.ts';
import { looksLikeHeading, matchBookmarks, prominence, type Bookmark, type Passage } from './headings.ts';
import { bodyStyle } from './lines.ts';
import { sharedStyle, type Page } from './page.ts';
import type { Paragraph } from './paragraphs.ts';
import { readParts } from './reading-order.ts';

type PagedPassage = Passage & Pick<TextBlock, 'pageBreaks'>;

/** Recovers the structure of a document from where its words stand. */
export function readPages(pages: readonly Page[], bookmarks: readonly Bookmark[]): Block[] {
  const fragments = pages.flatMap((page) => page.fragments);
  const body = bodyStyle(fragments);
  const joiner = new LineJoiner(fragments.map(({ text }) => text));
  const parts = readParts(dropFurniture(pages, body), body, joiner)
    .map((part) => ('rows' in part ? part : toPassage(part, joiner)))
    .filter((part) => 'rows' in part || hasWords(part.text));
  const passages = parts.filter((part) => 'text' in part);
  const depths = matchBookmarks(passages, bookmarks);
  const coverText = pages.length > 2 ? coverLines(passages) : new Set();

  const blocks = parts.flatMap((part, index): (Block | LooseHeading)[] => {
    if ('rows' in part) return tableBlocks(part.rows, index + 1);
    const next = parts[index + 1];
    const depth = depths.get(part);
    const isHeading =
      depth !== undefined ||
      (!coverText.has(part) && looksLikeHeading(part, next && 'text' in next ? next : undefined, body));
    return [
      isHeading
        ? { kind: 'looseHeading', text: part.text, page: part.page, prominence: prominence(part), depth }
        : toTextBlock(part),
    ];
  });
  return groupLists(assignLevels(blocks));
}

function toPassage({ lines }: Paragraph, joiner: LineJoiner): PagedPassage {
  const style = sharedStyle(lines);
  const texts = lines.map((line) => line.text);
  const pieces = style.isMonospaced ? texts.map((text) => `${text}\n`) : joiner.pieces(texts);
  const pageBreaks: { offset: number; page: number }[] = [];
  let offset = 0;
  for (const [index, { page }] of lines.entries()) {
    if (index > 0 && page !== lines[index - 1]?.page) pageBreaks.push({ offset, page: page.number });
    offset += pieces[index]?.length ?? 0;
  }
  const { number: page, isScan } = lines[0].page;
  return { ...style, text: pieces.join('').trimEnd(), lineCount: lines.length, page, isScan, pageBreaks };
}

/** On a cover everything is large, but only the title heads the pages after it. */
function coverLines(passages: readonly Passage[]): Set<Passage> {
  const first = passages.filter(({ page }) => page === 1);
  if (first.some(({ text }) => text.length > 100 || /\p{Ll}{3}\.$/u.test(text))) return new Set();
  return new Set(first.sort((a, b) => b.size - a.size).slice(1));
}

function toTextBlock({ text, page, pageBreaks = [], isMonospaced }: PagedPassage): TextBlock {
  return isMonospaced
    ? { kind: 'code', text, page, ...(pageBreaks.length > 0 && { pageBreaks }) }
    : toListBlock({ text, page, pageBreaks });
}
