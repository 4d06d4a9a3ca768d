import MarkdownIt from 'markdown-it';
import { limits } from '../limits.ts';
import type { ParsedDocument } from '../parsed-document.ts';
import type { ManualFile } from '../reader.ts';
import { oneLine } from '../structure/characters.ts';
import { htmlBlocks } from './html-blocks.ts';
import { removeLinkLists } from './navigation.ts';
import { parseHtml } from './tree.ts';

// markdown-it silently drops what lies deeper than maxNesting, so our own limit has to come first.
const markdown = new MarkdownIt({ html: true, maxNesting: limits.depth + 10 });

const frontMatter = /^\s*(---|\+\+\+)[ \t]*\n((?:#.*\n)*[\w"'-]+ ?[:=][^]*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const needsNoEnd = /^(?:br|hr|img|wbr|input|col|meta|p|li|ul|ol|dt|dd|tr|td|th|table|div|b|i|a|font)$/;

export function readMarkdown(file: ManualFile, source: string): ParsedDocument {
  const [matter = '', , fields = ''] = frontMatter.exec(source) ?? [];
  const html = markdown.render(withoutExtensions(source.slice(matter.length)));
  const root = parseHtml(file, escapePlaceholders(html));
  removeLinkLists(root);
  const title = /^title ?[:=] *(["']?)([^>|\n].*)\1 *$/m.exec(fields)?.[2];
  return { title: title && oneLine(title), blocks: htmlBlocks(root), warnings: [] };
}

/** Marks of documentation generators that CommonMark would show as text: heading ids, alerts and admonitions. */
function withoutExtensions(source: string): string {
  return source
    .replace(/^(#{1,6} .*) \{#[\w:.-]+\} *$/gm, '$1')
    .replace(/^> ?\[!([A-Z]+)\] *$/gm, '> $1:')
    .replace(/^:::+ *(?:\w+ *(.*))?$/gm, '\n$1\n')
    .replace(/^(?:!!!|\?\?\?\+?) \w+(?: "(.*)")? *\n((?:\n| {4}.*\n?)+)/gm, (_, title = '', body: string) => {
      return `\n${title}\n\n${body.replace(/^ {4}/gm, '')}`;
    });
}

/** Authors write "<your name>" unescaped. A tag that is never closed is such a placeholder, and is kept as text. */
function escapePlaceholders(html: string): string {
  const closed = new Set(Array.from(html.matchAll(/<\/([a-z][\w-]*)/gi), ([, name = '']) => name.toLowerCase()));
  return html.replace(/<([a-z][\w-]*)[^<>]*>/gi, (tag, name: string) => {
    const isMarkup = closed.has(name.toLowerCase()) || needsNoEnd.test(name.toLowerCase()) || tag.endsWith('/>');
    return isMarkup ? tag : `&lt;${tag.slice(1)}`;
  });
}
