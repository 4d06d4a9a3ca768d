import type { DocumentGraph, Paragraph } from './document-graph.ts';

/** The `contains` relations between paragraphs, read downwards. */
interface Outline {
  readonly headings: readonly Paragraph[];
  /** What the document itself contains is under undefined. */
  readonly children: ReadonlyMap<Paragraph | undefined, readonly Paragraph[]>;
  /** By position, each paragraph's place among its parent's children. */
  readonly indexes: Uint32Array;
}

const outlines = new WeakMap<DocumentGraph, Outline>();

function outlineOf(graph: DocumentGraph): Outline {
  const known = outlines.get(graph);
  if (known) return known;
  const children = Map.groupBy(graph.paragraphs, ({ parent }) => parent);
  const indexes = new Uint32Array(graph.paragraphs.length);
  for (const siblings of children.values()) siblings.forEach(({ position }, index) => (indexes[position] = index));
  const outline = { headings: graph.paragraphs.filter(({ kind }) => kind === 'heading'), children, indexes };
  outlines.set(graph, outline);
  return outline;
}

export function headingsOf(graph: DocumentGraph): readonly Paragraph[] {
  return outlineOf(graph).headings;
}

export function childrenOf(graph: DocumentGraph, parent: Paragraph | undefined): readonly Paragraph[] {
  return outlineOf(graph).children.get(parent) ?? [];
}

export function indexOf(graph: DocumentGraph, { position }: Paragraph): number {
  return outlineOf(graph).indexes[position] ?? 0;
}

/** A heading belongs to the section that it opens. Undefined before the first heading. */
export function sectionOf(paragraph: Paragraph): Paragraph | undefined {
  return paragraph.kind === 'heading' ? paragraph : paragraph.parent;
}

const publicKinds = { paragraph: 'PARAGRAPH', item: 'ITEM', step: 'STEP', row: 'ROW', code: 'CODE' } as const;

export function kindOf({ kind, parent }: Paragraph) {
  if (kind === 'heading') return parent ? 'SECTION' : 'CHAPTER';
  return publicKinds[kind];
}
