import dagre from '@dagrejs/dagre';
import { idOf, type Graph, type GraphNode } from './graph.ts';

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly { readonly id: string; readonly node: GraphNode; readonly box: Box }[];
  readonly edges: readonly {
    readonly from: string;
    readonly to: string;
    readonly path: string;
    readonly answering: boolean;
  }[];
}

const widths = { DOCUMENT: 140, CHAPTER: 112, SECTION: 112, PARAGRAPH: 140, SENTENCE: 180, TOKEN: 92 };
const height = 46;

export function layOut(graph: Graph): Drawing {
  const layout = new dagre.graphlib.Graph();
  layout.setGraph({ rankdir: 'LR', nodesep: 10, ranksep: 26, marginx: 14, marginy: 14 });
  // Dagre keeps this order where no edges cross, so siblings stand as in the manual.
  const inOrder = graph.nodes.toSorted((a, b) => (a.position ?? -1) - (b.position ?? -1));
  const ids = inOrder.map(idOf);
  for (const node of inOrder) layout.setNode(idOf(node), { width: widths[node.kind], height });
  for (const [from, to] of graph.edges.toSorted((a, b) => ids.indexOf(a[1]) - ids.indexOf(b[1])))
    layout.setEdge(from, to, {});
  dagre.layout(layout, { disableOptimalOrderHeuristic: true });

  const boxOf = (id: string): Box => {
    const { x, y, width } = layout.node(id) as { x: number; y: number; width: number };
    return { left: x - width / 2, top: y - height / 2, width, height };
  };
  const answering = new Set(graph.nodes.filter((node) => node.answering).map(idOf));
  const size = layout.graph() as { width: number; height: number };
  return {
    width: size.width,
    height: size.height,
    nodes: graph.nodes.map((node) => ({ id: idOf(node), node, box: boxOf(idOf(node)) })),
    edges: graph.edges.map(([from, to]) => ({
      from,
      to,
      path: curve(boxOf(from), boxOf(to)),
      answering: answering.has(from) && answering.has(to),
    })),
  };
}

function curve(from: Box, to: Box): string {
  const [x1, y1, x2, y2] = [from.left + from.width, from.top + height / 2, to.left, to.top + height / 2];
  const middle = (x1 + x2) / 2;
  return `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`;
}
