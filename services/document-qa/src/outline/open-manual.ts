import { Fault } from '@answergraph/service';
import type { Document } from '../documents/documents.ts';
import type { DocumentGraph, Paragraph, Sentence } from '../graph/document-graph.ts';
import type { Manuals } from '../library/manuals.ts';

/** A version of a manual with its content. All that is read from it is of that one version. */
export interface OpenManual {
  readonly document: Document;
  readonly graph: DocumentGraph;
}

export interface OpenParagraph extends OpenManual {
  readonly paragraph: Paragraph;
}

export interface OpenSentence extends OpenManual {
  readonly sentence: Sentence;
}

export async function openManual(manuals: Manuals, document: Document): Promise<OpenManual> {
  const manual = manuals.held(document) ?? (await manuals.load(document));
  if (manual) return { document, graph: manual.graph };
  throw new Fault('NOT_FOUND', `The manual "${document.key}" was replaced or deleted while it was read. Ask again.`);
}
