import type { DocumentGraph, Paragraph, ParagraphKind, Sentence, Word } from './document-graph.ts';

/** A paragraph as it is stored; `tables.ts` says what its numbers mean. */
export interface PackedParagraph {
  readonly parent: number | null;
  readonly kind: ParagraphKind;
  readonly list: number | null;
  readonly text: string;
  readonly sentences: Uint32Array;
  readonly tokens: Uint32Array;
}

/** Puts a graph together from its paragraphs, given in order. */
export class GraphBuilder {
  readonly #paragraphs: Paragraph[] = [];
  readonly #sentences: Sentence[] = [];
  readonly #tokens: Uint32Array[] = [];

  get soFar(): Pick<DocumentGraph, 'paragraphs' | 'sentences'> {
    return { paragraphs: this.#paragraphs, sentences: this.#sentences };
  }

  add({ parent, kind, list, text, sentences, tokens }: PackedParagraph): void {
    const paragraph: Paragraph = {
      position: this.#paragraphs.length,
      parent: parent === null ? undefined : this.#paragraphs[parent],
      kind,
      list: list ?? undefined,
      text,
      firstSentence: this.#sentences.length,
      endSentence: this.#sentences.length + sentences.length / 4,
    };
    this.#paragraphs.push(paragraph);
    this.#tokens.push(tokens);
    for (let offset = 0; offset < sentences.length; offset += 4) {
      const firstToken = this.#sentences.at(-1)?.endToken ?? 0;
      this.#sentences.push({
        position: this.#sentences.length,
        paragraph,
        start: sentences[offset] ?? 0,
        end: sentences[offset + 1] ?? 0,
        page: sentences[offset + 2] || undefined,
        firstToken,
        endToken: firstToken + (sentences[offset + 3] ?? 0),
      });
    }
  }

  finish(words: readonly Word[]): DocumentGraph {
    const tokens = new Uint32Array(this.#sentences.at(-1)?.endToken ?? 0);
    let offset = 0;
    for (const part of this.#tokens) {
      tokens.set(part, offset);
      offset += part.length;
    }
    return { words, paragraphs: this.#paragraphs, sentences: this.#sentences, tokens };
  }
}

export function packParagraph(graph: DocumentGraph, paragraph: Paragraph): PackedParagraph {
  const { parent, kind, list, text, firstSentence, endSentence } = paragraph;
  const sentences = graph.sentences.slice(firstSentence, endSentence);
  return {
    parent: parent?.position ?? null,
    kind,
    list: list ?? null,
    text,
    sentences: new Uint32Array(
      sentences.flatMap(({ start, end, page, firstToken, endToken }) => [start, end, page ?? 0, endToken - firstToken]),
    ),
    tokens: graph.tokens.subarray(sentences[0]?.firstToken ?? 0, sentences.at(-1)?.endToken ?? 0),
  };
}
