import type { Bookmark } from '../layout/headings.ts';
import { oneLine } from '../structure/characters.ts';
import { pdfium, readString } from './pdfium.ts';

const maxDepth = 12;

export function readBookmarks(document: number): Bookmark[] {
  const bookmarks: Bookmark[] = [];
  // A broken outline may be a circle.
  const seen = new Set<number>();
  const visit = (parent: number, depth: number) => {
    let bookmark = pdfium.FPDFBookmark_GetFirstChild(document, parent);
    for (; bookmark && !seen.has(bookmark); bookmark = pdfium.FPDFBookmark_GetNextSibling(document, bookmark)) {
      seen.add(bookmark);
      const title = oneLine(
        readString('utf16le', (buffer, bytes) => pdfium.FPDFBookmark_GetTitle(bookmark, buffer, bytes)),
      );
      const page = pdfium.FPDFDest_GetDestPageIndex(document, pdfium.FPDFBookmark_GetDest(document, bookmark)) + 1;
      bookmarks.push({ title, depth, page });
      if (depth < maxDepth) visit(bookmark, depth + 1);
    }
  };
  visit(0, 1);
  return bookmarks;
}
