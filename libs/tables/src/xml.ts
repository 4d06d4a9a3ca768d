import { Fault } from '@answergraph/service/fault';
import { SaxesParser } from 'saxes';
import { pastLimit } from './limits.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
  readonly line: number;
}

const maxDepth = 32;
const maxElementLength = 2 ** 20;

/** Gives each element that has one of `names`, whole, and keeps nothing else. Entities are never expanded. */
export async function* readXmlElements(
  chunks: AsyncIterable<string> | Iterable<string>,
  names: readonly string[],
): AsyncGenerator<XmlElement> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  const done: XmlElement[] = [];
  let depth = 0;
  let unfinishedLength = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    if (++depth > maxDepth) throw pastLimit('The nesting of the XML', maxDepth, 'levels');
    const name = tag.name.slice(tag.name.indexOf(':') + 1);
    if (open.length === 0 && !names.includes(name)) return;
    const element = { name, attributes: tag.attributes, children: [], text: '', line: parser.line };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    depth--;
    const element = open.pop();
    if (open.length > 0) return;
    unfinishedLength = 0;
    if (element) done.push(element);
  });
  parser.on('error', (cause) => {
    throw new Fault('FILE_UNREADABLE', `The XML is not well formed, at ${cause.message.slice(0, 200)}`, { cause });
  });
  for await (const chunk of chunks) {
    unfinishedLength += chunk.length;
    parser.write(chunk);
    if (unfinishedLength > maxElementLength)
      throw pastLimit(`The XML element on line ${parser.line}`, maxElementLength, 'characters');
    yield* done.splice(0);
  }
  parser.close();
}
