import { checkFirst, type PageArguments } from '@answergraph/service';
import type { Citation } from '../answers/answer.ts';
import type { Document } from '../documents/documents.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import {
  headingsAbove,
  sentencesOf,
  textOf,
  tokensOf,
  type DocumentGraph,
  type Paragraph,
} from '../graph/document-graph.ts';
import { childrenOf, headingsOf, indexOf, kindOf } from '../graph/outline.ts';
import type { Manuals } from '../library/manuals.ts';
import { graphOfAnswer } from './answer-graph.ts';
import { readListPage } from './list-page.ts';
import { openManual, type OpenManual } from './open-manual.ts';

const maxContext = 25;

function paragraphPage({ document, graph }: OpenManual, page: PageArguments, paragraphs: readonly Paragraph[]) {
  return readListPage(page, document, paragraphs, (paragraph) => ({ document, graph, paragraph }));
}

function paragraphsAround({ paragraphs }: DocumentGraph, { position }: Paragraph, count: number): Paragraph[] {
  const start = Math.max(0, Math.min(position - Math.floor((count - 1) / 2), paragraphs.length - count));
  return paragraphs.slice(start, start + count);
}

/** RFC 8118's fragment, which the PDF viewers of browsers follow. */
function urlOf({ document: { sourceUrl }, sentence: { page } }: Citation): string | null {
  return sourceUrl && page && !sourceUrl.includes('#') ? `${sourceUrl}#page=${page}` : sourceUrl;
}

export function outlineResolvers(manuals: Manuals): Resolvers {
  const listing =
    (select: (graph: DocumentGraph) => readonly Paragraph[]) => async (document: Document, page: PageArguments) => {
      const manual = await openManual(manuals, document);
      return paragraphPage(manual, page, select(manual.graph));
    };
  return {
    Document: {
      outline: listing((graph) => childrenOf(graph, undefined)),
      sections: listing(headingsOf),
      paragraphs: listing(({ paragraphs }) => paragraphs),
      async paragraph(document, { position }) {
        const manual = await openManual(manuals, document);
        const paragraph = manual.graph.paragraphs[position];
        return paragraph ? { ...manual, paragraph } : null;
      },
    },
    Paragraph: {
      position: ({ paragraph }) => paragraph.position,
      index: ({ graph, paragraph }) => indexOf(graph, paragraph),
      kind: ({ paragraph }) => kindOf(paragraph),
      depth: ({ paragraph }) => headingsAbove(paragraph).length,
      text: ({ paragraph }) => paragraph.text,
      page: ({ graph, paragraph }) => graph.sentences[paragraph.firstSentence]?.page ?? null,
      parent: ({ document, graph, paragraph: { parent } }) => (parent ? { document, graph, paragraph: parent } : null),
      children: (open, page) => paragraphPage(open, page, childrenOf(open.graph, open.paragraph)),
      sentences: ({ document, graph, paragraph }) =>
        sentencesOf(graph, paragraph).map((sentence) => ({ document, graph, sentence })),
    },
    Sentence: {
      index: ({ sentence }) => sentence.position - sentence.paragraph.firstSentence,
      text: ({ sentence }) => textOf(sentence),
      span: ({ sentence }) => sentence,
      page: ({ sentence }) => sentence.page ?? null,
      tokens: ({ graph, sentence }) =>
        tokensOf(graph, sentence).map(({ word, start }, index) => ({
          ...word,
          index,
          span: { start, end: start + word.text.length },
        })),
    },
    Citation: {
      sentence: ({ sentence }) => textOf(sentence),
      span: ({ sentence }) => sentence,
      position: ({ sentence }) => sentence.paragraph.position,
      url: urlOf,
      async context({ document, sentence }, { first }) {
        const manual = await openManual(manuals, document);
        const around = paragraphsAround(manual.graph, sentence.paragraph, checkFirst(first, maxContext));
        return around.map((paragraph) => ({ ...manual, paragraph }));
      },
    },
    Answer: { graph: graphOfAnswer },
  };
}
