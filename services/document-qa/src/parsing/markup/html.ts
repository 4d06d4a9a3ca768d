import sniffEncoding from 'html-encoding-sniffer';
import type { ParsedDocument } from '../parsed-document.ts';
import type { ManualFile } from '../reader.ts';
import { oneLine } from '../structure/characters.ts';
import { htmlBlocks } from './html-blocks.ts';
import { pageContent, removeLinkLists } from './navigation.ts';
import { findNamed, parseHtml, textContent } from './tree.ts';

export function declaredEncoding(bytes: Uint8Array): string {
  return sniffEncoding(bytes);
}

export function readHtml(file: ManualFile, html: string): ParsedDocument {
  const root = parseHtml(file, html);
  const [title] = findNamed(root, 'title');
  const content = pageContent(root);
  removeLinkLists(content);
  return { title: title && oneLine(textContent(title)), blocks: htmlBlocks(content), warnings: [] };
}
