import { DomHandler, isTag, isText, type AnyNode, type Document, type Element, type ParentNode } from 'domhandler';
import { Parser } from 'htmlparser2';
import { limits } from '../limits.ts';
import { tooLarge, type ManualFile } from '../reader.ts';

/** Old pages leave these open by the thousand, and they mean nothing here. */
const ignoredTags = /<\/?font\b[^<>]*>/gi;

/** The limit on depth is what lets the readers recurse. */
class ShallowHandler extends DomHandler {
  readonly #file: ManualFile;

  constructor(file: ManualFile, onElement?: (element: Element) => void) {
    super(null, null, onElement);
    this.#file = file;
  }

  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > limits.depth) {
      throw tooLarge(this.#file, `nests its elements deeper than the limit of ${limits.depth}.`);
    }
    super.onopentag(name, attributes);
  }
}

/** Producers are free to choose the prefixes of namespaces. */
class UnprefixedHandler extends ShallowHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    const unprefixed: Record<string, string> = {};
    for (const [key, value] of Object.entries(attributes)) unprefixed[key.slice(key.indexOf(':') + 1)] = value;
    super.onopentag(name.slice(name.indexOf(':') + 1), unprefixed);
  }
}

export function parseHtml(file: ManualFile, html: string): Document {
  const handler = new ShallowHandler(file);
  new Parser(handler, { recognizeSelfClosing: true }).end(html.replace(ignoredTags, ''));
  return handler.root;
}

/** `onElement` is given each element as it ends. Entities of the file's own are never expanded. */
export async function parseXml(
  file: ManualFile,
  chunks: AsyncIterable<string> | Iterable<string>,
  onElement?: (element: Element) => void,
): Promise<Document> {
  const handler = new UnprefixedHandler(file, onElement);
  const parser = new Parser(handler, { xmlMode: true });
  for await (const chunk of chunks) parser.write(chunk);
  parser.end();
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
