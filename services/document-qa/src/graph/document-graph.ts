import type { Word } from '@answergraph/contracts/nlu/v1/text';
import type { Block } from '../parsing/parsed-document.ts';

export type { Word };
export type ParagraphKind = Block['kind'];

/**
 * Section 3.1 of the manuals paper. A heading is a paragraph that contains others, and one that nothing contains is a
 * chapter. Positions are the order of reading. Each document has a graph of its own, and so owns all that is in it.
 */
export interface DocumentGraph {
  /** The distinct tokens. */
  readonly words: readonly Word[];
  readonly paragraphs: readonly Paragraph[];
  /** Those of headings too. */
  readonly sentences: readonly Sentence[];
  /** See `packToken`. */
  readonly tokens: Uint32Array;
}

export interface Paragraph {
  readonly position: number;
  /** The innermost heading above it. */
  readonly parent: Paragraph | undefined;
  readonly kind: ParagraphKind;
  /** Shared by the items of one list, or the rows of one table. */
  readonly list: number | undefined;
  readonly text: string;
  readonly firstSentence: number;
  /** One past the last. */
  readonly endSentence: number;
}

export interface Sentence {
  readonly position: number;
  readonly paragraph: Paragraph;
  /** In the paragraph's text. */
  readonly start: number;
  readonly end: number;
  readonly page: number | undefined;
  readonly firstToken: number;
  readonly endToken: number;
}

export interface Token {
  readonly word: Word;
  /** In its sentence. */
  readonly start: number;
}

/** A sentence has at most 500 characters. */
const startBits = 9;

/** A token's place in `words` and its start in its sentence, in one number. */
export function packToken(word: number, start: number): number {
  return ((word << startBits) | start) >>> 0;
}

export function tokensOf({ words, tokens }: DocumentGraph, { firstToken, endToken }: Sentence): Token[] {
  const found: Token[] = [];
  for (let position = firstToken; position < endToken; position++) {
    const packed = tokens[position] ?? 0;
    const word = words[packed >>> startBits];
    if (word) found.push({ word, start: packed & (2 ** startBits - 1) });
  }
  return found;
}

export function sentencesOf({ sentences }: DocumentGraph, paragraph: Paragraph): Sentence[] {
  return sentences.slice(paragraph.firstSentence, paragraph.endSentence);
}

export function textOf({ paragraph, start, end }: Sentence): string {
  return paragraph.text.slice(start, end);
}

/** From the chapter down to the innermost section. */
export function headingsAbove({ parent }: Paragraph): Paragraph[] {
  return parent ? [...headingsAbove(parent), parent] : [];
}
