export { DocumentParser, type ParseOptions } from './document-parser.ts';
export { checkFileName } from './formats.ts';
export type { Block, Heading, ParsedDocument, TextBlock } from './parsed-document.ts';
