import type { Answer } from '../answers/answer.ts';
import { highlightsOf, spanIn } from '../answers/quote.ts';
import type { GraphEdge, GraphNode } from '../generated/resolvers.ts';
import { headingsAbove, textOf, tokensOf, type Paragraph } from '../graph/document-graph.ts';
import { indexOf } from '../graph/outline.ts';

function kindOf({ kind, parent }: Paragraph): GraphNode['kind'] {
  if (kind !== 'heading') return 'PARAGRAPH';
  return parent ? 'SECTION' : 'CHAPTER';
}

/** The matched tokens are the highlighted ones, so the drawing and the text agree on typos and synonyms too. */
export function graphOfAnswer(answer: Answer): { nodes: GraphNode[]; edges: GraphEdge[] } {
  const { source, quoted, best } = answer;
  const { graph } = source.manual;
  const root = `${source.document.id}/${source.document.version}`;
  const nodes = new Map<string, GraphNode>([
    [root, { key: root, kind: 'DOCUMENT', label: source.document.title, answering: true }],
  ]);
  const edges = new Map<string, GraphEdge>();
  const highlights = highlightsOf(answer);

  for (const sentence of quoted) {
    const contain = (from: string, index: number, node: Omit<GraphNode, 'answering'>): string => {
      const { key: to } = node;
      nodes.set(to, { ...node, answering: sentence === best || (nodes.get(to)?.answering ?? false) });
      if (!edges.has(`${from} ${to}`)) edges.set(`${from} ${to}`, { from, to, index });
      return to;
    };
    const { paragraph } = sentence;
    let container = root;
    for (const step of [...headingsAbove(paragraph), paragraph]) {
      const { position, text: label } = step;
      const node = { key: `${root}/paragraph/${position}`, kind: kindOf(step), label, position };
      container = contain(container, indexOf(graph, step), node);
    }
    container = contain(container, sentence.position - paragraph.firstSentence, {
      key: `${root}/sentence/${sentence.position}`,
      kind: 'SENTENCE',
      label: textOf(sentence),
      position: paragraph.position,
    });
    const offset = spanIn(quoted, sentence).start;
    for (const [index, { word, start }] of tokensOf(graph, sentence).entries()) {
      if (!highlights.some((span) => span.start <= offset + start && offset + start < span.end)) continue;
      const { lemma, type } = word;
      contain(container, index, { key: `token/${type}/${lemma}`, kind: 'TOKEN', label: lemma, tokenType: type });
    }
  }
  return { nodes: [...nodes.values()], edges: [...edges.values()] };
}
