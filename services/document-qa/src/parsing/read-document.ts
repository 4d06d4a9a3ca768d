import { stripVTControlCharacters } from 'node:util';
import { decodeText } from '@answergraph/files';
import { Fault } from '@answergraph/service/fault';
import { checkFileName } from './formats.ts';
import { checkMarkupSize, checkText } from './limits.ts';
import type { ParsedDocument } from './parsed-document.ts';
import { unreadable, type ManualFile, type Report } from './reader.ts';
import { dropContents } from './structure/contents.ts';
import { topHeading } from './structure/title.ts';

export async function* readDocument(file: ManualFile): AsyncGenerator<Report, void> {
  if (file.bytes.length === 0) throw new Fault('FILE_EMPTY', `${file.name} is empty.`);
  const { title, blocks: allBlocks, warnings } = yield* readFormat(file);
  const blocks = dropContents(allBlocks);
  checkText(file, blocks);
  yield { document: { title: title || topHeading(blocks), blocks, warnings } };
}

/** Each reader is loaded on first need, so that a Markdown file does not wait for the PDF engine. */
async function* readFormat(file: ManualFile): AsyncGenerator<Report, ParsedDocument> {
  switch (checkFileName(file.name)) {
    case 'pdf':
      return yield* (await import('./pdf/pdf.ts')).readPdf(file);
    case 'docx':
      return (await import('./docx/docx.ts')).readDocx(file);
    case 'image':
      return yield* (await import('./ocr/image.ts')).readImage(file);
    case 'html': {
      const { declaredEncoding, readHtml } = await import('./markup/html.ts');
      return readHtml(file, textOf(file, declaredEncoding(file.bytes)));
    }
    case 'markdown':
      return (await import('./markup/markdown.ts')).readMarkdown(file, textOf(file));
    default:
      return (await import('./text/plain-text.ts')).readPlainText(textOf(file));
  }
}

function textOf(file: ManualFile, encoding?: string): string {
  checkMarkupSize(file, file.bytes.length);
  const text = stripVTControlCharacters(decodeText(file.bytes, encoding));
  const sample = text.slice(0, 8192);
  // A stray NUL is cleaned away later; compressed data is about one tenth control characters.
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (sample.startsWith('%PDF-') || controls > Math.max(2, sample.length / 50)) {
    throw unreadable(file, 'holds binary data, not text. Give it the extension of its format, or save it as UTF-8.');
  }
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '');
}
