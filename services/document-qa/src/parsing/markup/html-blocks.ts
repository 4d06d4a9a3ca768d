import { isTag, isText, type ChildNode, type Element, type ParentNode } from 'domhandler';
import type { Block, TextBlock } from '../parsed-document.ts';
import { cleanCharacters, hasWords, oneLine, raiseDigits } from '../structure/characters.ts';
import { tableBlocks } from '../structure/tables.ts';
import { isLayoutTable, readTable } from './html-table.ts';
import { childElements, textContent } from './tree.ts';

const unseen = /^(?:title|script|style|template|noscript|svg|iframe|object|video|audio|canvas|select|textarea|nav)$/;
const container =
  /^(?:p|div|section|article|main|aside|header|footer|blockquote|figure|figcaption|caption|details|summary|dl|dt|dd|li|tr|td|th|table|hr|address|center|form|fieldset|legend|body)$/;
const linkSign = /^\s*[#¶§🔗]\s*$/u;

/** Reads the blocks of an HTML tree, which is also what Markdown becomes. */
export function htmlBlocks(root: ParentNode): Block[] {
  return new BlockCollector().collect(root.children);
}

class BlockCollector {
  readonly #blocks: Block[] = [];
  #text = '';
  #isAfterBreak = false;
  #groups = 0;
  /** The list that is being read; a nested list belongs to the outer one. */
  #listGroup: number | undefined;
  /** What the next text becomes, when a list item has begun. */
  #opening: { readonly kind: TextBlock['kind']; readonly prefix: string } | undefined;

  collect(nodes: readonly ChildNode[]): Block[] {
    this.#visitApart(nodes);
    return this.#blocks;
  }

  #visitApart(nodes: readonly ChildNode[]): void {
    this.#flush();
    for (const node of nodes) this.#visit(node);
    this.#flush();
  }

  #visit(node: ChildNode): void {
    if (isText(node)) this.#addText(node.data);
    if (!isTag(node) || unseen.test(node.name)) return;
    const { name, children } = node;
    if (name === 'br') this.#breakLine();
    else if (/^h[1-6]$/.test(name)) this.#addHeading(node);
    else if (name === 'ul' || name === 'ol') this.#addList(node);
    else if (name === 'sup') this.#addText(raiseDigits(textContent(node)));
    else if (name === 'pre') this.#addCode(node);
    else if (name === 'dl') this.#addDefinitions(node);
    else if (name === 'table' && !isLayoutTable(node)) this.#addTable(node);
    else if (container.test(name)) this.#visitApart(children);
    else if (name !== 'a' || !linkSign.test(textContent(node))) for (const child of children) this.#visit(child);
  }

  /** Two breaks in a row part paragraphs. */
  #breakLine(): void {
    if (this.#isAfterBreak) this.#flush();
    else this.#text += ' ';
    this.#isAfterBreak = true;
  }

  #addText(text: string): void {
    this.#text += text;
    this.#isAfterBreak &&= text.trim() === '';
  }

  #flush(): void {
    if (this.#text === '') return;
    const text = oneLine(this.#text);
    this.#text = '';
    if (!/[\p{L}\p{N}\p{So}]/u.test(text)) return;
    const { kind = 'paragraph', prefix = '' } = this.#opening ?? {};
    this.#opening = undefined;
    this.#blocks.push({ kind, text: prefix + text, ...(this.#listGroup !== undefined && { group: this.#listGroup }) });
  }

  #addHeading(heading: Element): void {
    this.#flush();
    const text = flatText(heading);
    if (hasWords(text)) this.#blocks.push({ kind: 'heading', level: Number(heading.name[1]), text });
  }

  #addCode(code: Element): void {
    this.#flush();
    const text = cleanCharacters(textContent(code)).replace(/^\n+/, '').trimEnd();
    if (hasWords(text)) this.#blocks.push({ kind: 'code', text });
  }

  #addList(list: Element): void {
    this.#flush();
    const outerGroup = this.#listGroup;
    this.#listGroup ??= ++this.#groups;
    let number = Number.parseInt(list.attribs.start ?? '') || 1;
    for (const child of list.children) {
      if (isTag(child) && child.name === 'li') {
        this.#flush();
        number = Number.parseInt(child.attribs.value ?? '') || number;
        this.#opening = list.name === 'ol' ? { kind: 'step', prefix: `${number++}. ` } : { kind: 'item', prefix: '' };
      }
      this.#visit(child);
    }
    this.#flush();
    this.#opening = undefined;
    this.#listGroup = outerGroup;
  }

  /** A term opens the first paragraph of its definition, so that the two are found together. */
  #addDefinitions(list: Element): void {
    this.#flush();
    let terms: string[] = [];
    for (const child of list.children) {
      if (isTag(child) && child.name === 'dt') {
        terms.push(flatText(child).replace(/:$/, ''));
        continue;
      }
      if (terms.length > 0 && isTag(child) && hasWords(textContent(child))) {
        const term = terms.join(', ');
        this.#opening = { kind: 'item', prefix: term.endsWith('?') ? `${term} ` : `${term}: ` };
        terms = [];
      }
      this.#visit(child);
    }
    this.#text += terms.join(', ');
    this.#flush();
  }

  #addTable(table: Element): void {
    this.#visitApart(childElements(table, 'caption'));
    for (const block of tableBlocks(readTable(table, flatText), ++this.#groups)) this.#blocks.push(block);
  }
}

function flatText(element: Element): string {
  return oneLine(
    htmlBlocks(element)
      .map(({ text }) => text)
      .join(' ') || textContent(element),
  );
}
