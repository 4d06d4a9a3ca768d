import { oneLine } from '../structure/characters.ts';
import type { PagedText } from '../structure/lists.ts';

/** Follows the marks that Word leaves where its pages ended when the file was saved. */
export class PageCounter {
  page = 1;
  /** A break that was typed is followed by the mark of the same break. */
  #isBlank = true;

  /** Reads a text in which "\f" ends a page. */
  read(marked: string): PagedText {
    let [text, page] = ['', this.page];
    const pageBreaks: { offset: number; page: number }[] = [];
    for (const [index, piece] of marked.split('\f').entries()) {
      if (index > 0 && !this.#isBlank) this.page++;
      this.#isBlank = (index > 0 || this.#isBlank) && piece.trim() === '';
      const words = oneLine(piece);
      if (words === '') continue;
      if (text === '') page = this.page;
      else pageBreaks.push({ offset: text.length + 1, page: this.page });
      text += text === '' ? words : ` ${words}`;
    }
    return { text, page, pageBreaks };
  }
}
