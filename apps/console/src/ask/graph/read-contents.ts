import type { Client } from '@answergraph/client';
import {
  ManualChaptersDocument,
  ParagraphContentsDocument,
  type GraphParagraphFragment,
} from '../../generated/operations.ts';
import { idOf, type Graph, type GraphNode } from './graph.ts';

/** All that a node contains in its manual, beyond what the answer rests on. */
export async function readContents(client: Client, node: GraphNode): Promise<Graph> {
  const nodes = await childrenOf(client, node);
  return { nodes, edges: nodes.map((child) => [idOf(node), idOf(child)]) };
}

async function childrenOf(client: Client, { kind, manual, position, label }: GraphNode): Promise<GraphNode[]> {
  const nodeOf = (paragraph: GraphParagraphFragment): GraphNode => ({
    kind: paragraph.kind === 'CHAPTER' || paragraph.kind === 'SECTION' ? paragraph.kind : 'PARAGRAPH',
    label: paragraph.text,
    manual,
    position: paragraph.position,
  });
  if (position === null) {
    const { document } = await client.request(ManualChaptersDocument, { key: manual });
    return document?.outline?.nodes.map(nodeOf) ?? [];
  }
  const { document } = await client.request(ParagraphContentsDocument, { key: manual, position });
  const { sentences = [], children } = document?.paragraph ?? {};
  if (kind === 'PARAGRAPH') return sentences.map(({ text }) => ({ kind: 'SENTENCE', label: text, manual, position }));
  if (kind !== 'SENTENCE') return children?.nodes.map(nodeOf) ?? [];
  return (sentences.find(({ text }) => text === label)?.tokens ?? [])
    .filter(({ type }) => type !== 'FUNCTION')
    .map(({ lemma, type }) => ({ kind: 'TOKEN', label: lemma, tokenType: type, manual, position: null }));
}
