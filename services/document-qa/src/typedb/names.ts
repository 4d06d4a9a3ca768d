import type { Document } from '../documents/documents.ts';
import type { Word } from '../graph/document-graph.ts';

export function databaseOf(storeId: string): string {
  return `answergraph-${storeId}`;
}

/** Names a version's content, even after a backup was restored and edition ids came round again. */
export function editionOf({ editionId, publishedAt }: Pick<Document, 'editionId' | 'publishedAt'>): string {
  return `${editionId}-${publishedAt}`;
}

export function tokenKeyOf({ type, lemma }: Pick<Word, 'type' | 'lemma'>): string {
  return `${type} ${lemma}`;
}
