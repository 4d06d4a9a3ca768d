import type { Element } from 'domhandler';
import { sharedStyle } from '../layout/page.ts';
import { childElements, findNamed } from '../markup/tree.ts';
import { hasWords, oneLine } from '../structure/characters.ts';
import type { PagedText } from '../structure/lists.ts';
import { cellLines, type Cell, type TableRow } from '../structure/tables.ts';
import type { Numbering } from './numbering.ts';
import { PageCounter } from './page-counter.ts';
import { findSeen, readParagraph, type WordParagraph } from './paragraph.ts';
import type { Styles } from './styles.ts';
import { cellsOf, isLayoutTable, readTable, rowsOf } from './table.ts';

export interface BodyParagraph extends Pick<WordParagraph, 'format' | 'style'>, PagedText {
  /** Its number or bullet, with which `text` starts. */
  readonly label: string;
  /** With its line breaks and indents. */
  readonly source: string;
  /** In a text box or a note, where nothing heads a section. */
  readonly isAside: boolean;
}

export type BodyPart = BodyParagraph | { readonly rows: readonly TableRow[] };

const contentsStyle = /^(?:toc \d|toc heading|contents (?:\d|heading)|table of figures|index \d)$/;

/** Collects a document's paragraphs and tables in reading order. */
export class BodyReader {
  readonly parts: BodyPart[] = [];
  readonly pages = new PageCounter();
  readonly #styles: Styles;
  readonly #numbering: Numbering;
  readonly #unreadNotes: Map<string, Element>;

  constructor(styles: Styles, numbering: Numbering, notes: readonly Element[]) {
    this.#styles = styles;
    this.#numbering = numbering;
    this.#unreadNotes = new Map(notes.map((note) => [`${note.name}Reference ${note.attribs.id}`, note]));
  }

  read(element: Element, isAside = false): void {
    if (element.name === 'p') this.#readParagraph(element, isAside);
    else if (element.name !== 'tbl') for (const inner of findSeen(element, /^(?:p|tbl)$/)) this.read(inner, isAside);
    else if (!isLayoutTable(element, this.#styles)) this.#readTable(element);
    else for (const row of rowsOf(element)) for (const cell of cellsOf(row)) this.read(cell, isAside);
  }

  #readParagraph(element: Element, isAside: boolean): void {
    const paragraph = readParagraph(element, this.#styles);
    const { format, style, attachments } = paragraph;
    const label = this.#labelOf(paragraph);
    const source = isAside ? paragraph.text.replaceAll('\f', '') : paragraph.text;
    // Two line breaks in a row part paragraphs.
    for (const [index, piece] of (style.isMonospaced ? [source] : source.split(/\n *\n/)).entries()) {
      const ownLabel = index === 0 && hasWords(piece) ? label : '';
      const paged = this.pages.read(ownLabel ? piece.replace(/^\s*/, (start) => `${start}${ownLabel} `) : piece);
      if (!hasWords(paged.text) || contentsStyle.test(format.styleName ?? '')) continue;
      this.parts.push({ ...paged, format, style, label: ownLabel, source: piece, isAside });
    }
    this.#readAttachments(attachments);
  }

  #readTable(table: Element): void {
    const attachments: Element[] = [];
    const rows = readTable(table, this.#styles, (elements) => {
      const cells = elements.map((cell) => findSeen(cell, /^p$/).map((inner) => readParagraph(inner, this.#styles)));
      for (const paragraph of cells.flat()) attachments.push(...paragraph.attachments);
      // Each cell of a row marks the same page break.
      const breaks = elements.map((cell) => findNamed(cell, 'lastRenderedPageBreak').length);
      const marked = cells[breaks.indexOf(Math.max(...breaks))] ?? [];
      const { page } = this.pages.read(`${marked.map(({ text }) => text).join(' ')} .`);
      return { cells: cells.map((paragraphs) => this.#toCell(paragraphs)), page };
    });
    this.parts.push({ rows });
    this.#readAttachments(attachments);
  }

  #toCell(paragraphs: readonly WordParagraph[]): Cell {
    const lines = paragraphs.map((paragraph) => oneLine(`${this.#labelOf(paragraph)} ${paragraph.text}`));
    const { isBold } = sharedStyle(paragraphs.map(({ style, text }) => ({ ...style, text: text.trim() })));
    return { text: cellLines(lines.filter(Boolean)).join(' '), isBold };
  }

  #labelOf({ format: { listId, listLevel } }: WordParagraph): string {
    return listId === undefined ? '' : oneLine(this.#numbering.next(listId, listLevel));
  }

  #readAttachments(attachments: readonly Element[]): void {
    for (const attachment of attachments) {
      const key = `${attachment.name} ${attachment.attribs.id}`;
      const content = this.#unreadNotes.get(key) ?? attachment;
      this.#unreadNotes.delete(key);
      for (const element of childElements(content)) this.read(element, true);
    }
  }
}
