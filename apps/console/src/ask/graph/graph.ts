import type { AnswerFragment, GraphNodeKind } from '../../generated/operations.ts';

export interface GraphNode {
  readonly kind: GraphNodeKind;
  readonly label: string;
  readonly manual: string;
  readonly position: number | null;
  readonly tokenType?: string | null;
  readonly answering?: boolean;
}

export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly (readonly [from: string, to: string])[];
}

/** The API's own keys cannot be made for the nodes that are read later, which must merge with those drawn. */
export function idOf({ kind, label, manual, position, tokenType }: GraphNode): string {
  if (kind === 'TOKEN') return JSON.stringify([kind, label, tokenType]);
  return JSON.stringify([kind, manual, position, kind === 'SENTENCE' && label]);
}

export function graphOfAnswer({ graph, citation }: AnswerFragment, isChosen: boolean): Graph {
  const manual = citation.document.key;
  const nodes = graph.nodes.map((node) => ({ ...node, manual, answering: isChosen && node.answering }));
  const ids = new Map(nodes.map((node) => [node.key, idOf(node)]));
  return { nodes, edges: graph.edges.map(({ from, to }) => [ids.get(from) ?? from, ids.get(to) ?? to]) };
}

/** Of a node that several graphs have, the first graph's counts. */
export function merge(graphs: readonly Graph[]): Graph {
  const once = <Part>(parts: Part[], keyOf: (part: Part) => string): Part[] =>
    [...Map.groupBy(parts, keyOf).values()].flatMap((same) => same.slice(0, 1));
  return {
    nodes: once(
      graphs.flatMap(({ nodes }) => nodes),
      idOf,
    ),
    edges: once(
      graphs.flatMap(({ edges }) => edges),
      String,
    ),
  };
}
