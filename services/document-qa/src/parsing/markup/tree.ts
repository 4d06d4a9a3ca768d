import { DomHandler, isTag, isText, type AnyNode, type Document, type Element, type ParentNode } from 'domhandler';
import { Parser } from 'htmlparser2';
import { limits } from '../limits.ts';
import { tooLarge, type ManualFile } from '../reader.ts';

/** Old pages leave these open by the thousand, and they mean nothing here. */
const ignoredTags = /<\/?font\b[^<>]*>/gi;

/** Parses HTML or XML. The limit on depth is what lets the readers recurse. */
export function parseTree(file: ManualFile, markup: string, language: 'html' | 'xml'): Document {
  class ShallowHandler extends DomHandler {
    override onopentag(name: string, attributes: Record<string, string>): void {
      if (this.tagStack.length > limits.depth) {
        throw tooLarge(file, `nests its elements deeper than the limit of ${limits.depth}.`);
      }
      super.onopentag(name, attributes);
    }
  }
  const handler = new ShallowHandler();
  const parser = new Parser(handler, { xmlMode: language === 'xml', recognizeSelfClosing: true });
  parser.end(language === 'html' ? markup.replace(ignoredTags, '') : markup);
  return handler.root;
}

export function childElements(parent: ParentNode | undefined, name?: string): Element[] {
  return parent?.children.filter(isTag).filter((child) => name === undefined || child.name === name) ?? [];
}

/** The outermost elements that pass the test, in order. */
export function findElements(parent: ParentNode, test: (element: Element) => boolean): Element[] {
  return childElements(parent).flatMap((child) => (test(child) ? [child] : findElements(child, test)));
}

export function findNamed(parent: ParentNode, name: string): Element[] {
  return findElements(parent, (element) => element.name === name);
}

export function textContent(node: AnyNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return '';
  return node.name === 'br' ? '\n' : node.children.map(textContent).join('');
}
