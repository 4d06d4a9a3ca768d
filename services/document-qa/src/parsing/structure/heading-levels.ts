import type { Block } from '../parsed-document.ts';
import { chapterLabel, sectionDepth } from './markers.ts';

/** A heading whose level the file does not state. */
export interface LooseHeading extends Omit<Block, 'kind'> {
  readonly kind: 'looseHeading';
  /** Equal for headings that look alike, and higher for those that stand out more. */
  readonly prominence: number;
  /** The depth of its bookmark or style, from 1. */
  readonly depth?: number | undefined;
}

/** Nests each heading under the nearest earlier one that outranks it: by stated depth, by number, or else by looks. */
export function assignLevels(blocks: readonly (Block | LooseHeading)[]): Block[] {
  const path: LooseHeading[] = [];
  return joinChapterLabels(blocks).map((block) => {
    if (block.kind !== 'looseHeading') return block;
    const sibling = path.findIndex((open) => statedOrder(open, block) >= 0);
    if (sibling >= 0) path.length = sibling;
    while (path.length > 0 && !outranks(path.at(-1) ?? block, block)) path.pop();
    path.push(block);
    const { prominence: _prominence, depth: _depth, ...heading } = block;
    return { ...heading, kind: 'heading', level: path.length };
  });
}

/** "Chapter 3" above "Care" is one heading. */
function joinChapterLabels(blocks: readonly (Block | LooseHeading)[]): (Block | LooseHeading)[] {
  const joined: (Block | LooseHeading)[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    const isLabel = last?.kind === 'looseHeading' && chapterLabel.exec(last.text)?.[0] === last.text;
    if (isLabel && block.kind === 'looseHeading' && block.prominence >= last.prominence && !sectionDepth(block.text)) {
      joined[joined.length - 1] = { ...block, text: `${last.text} ${block.text}`, depth: block.depth ?? last.depth };
    } else joined.push(block);
  }
  return joined;
}

/** Negative when `open` stands above `next`, and NaN when the file does not say. */
function statedOrder(open: LooseHeading, next: LooseHeading): number {
  if (open.depth !== undefined && next.depth !== undefined && open.depth !== next.depth) return open.depth - next.depth;
  const numbered = (sectionDepth(open.text) ?? NaN) - (sectionDepth(next.text) ?? NaN);
  // A small "1. Unpack" inside "3.2 Setting up" starts a count of its own.
  if (!Number.isNaN(numbered) && (numbered < 0 || open.prominence <= next.prominence)) return numbered;
  return (open.depth ?? NaN) - (next.depth ?? NaN);
}

function outranks(open: LooseHeading, next: LooseHeading): boolean {
  return statedOrder(open, next) < 0 || open.prominence > next.prominence;
}
