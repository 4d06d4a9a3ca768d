import type { Block, TextBlock } from '../parsed-document.ts';
import { readListMarker } from './markers.ts';

export type PagedText = Required<Pick<TextBlock, 'text' | 'page' | 'pageBreaks'>>;

/** A step or an item if the text starts as one, and otherwise a paragraph. */
export function toListBlock({ text, page, pageBreaks }: PagedText): TextBlock {
  const block = readListMarker(text) ?? { kind: 'paragraph' as const, text };
  const bulletLength = text.length - block.text.length;
  const shifted = pageBreaks.map((pageBreak) => ({
    ...pageBreak,
    offset: Math.max(0, pageBreak.offset - bulletLength),
  }));
  return { ...block, page, ...(shifted.length > 0 && { pageBreaks: shifted }) };
}

/**
 * Gives each run of steps or items a group of its own, above those that the tables have. Steps keep their group across
 * the remarks and bullets between them, until a heading or a new step 1.
 */
export function groupLists(blocks: readonly Block[]): Block[] {
  let groups = blocks.reduce((most, block) => Math.max(most, (block.kind === 'row' && block.group) || 0), 0);
  let stepGroup: number | undefined;
  let openGroup: number | undefined;
  return blocks.map((block) => {
    if (block.kind === 'heading') stepGroup = undefined;
    if (block.kind === 'step') {
      if (stepGroup === undefined || /^\D{0,6}1(?!\d|\.\d)/.test(block.text)) stepGroup = ++groups;
      openGroup = stepGroup;
    } else if (block.kind === 'item') {
      openGroup ??= ++groups;
    } else {
      openGroup = undefined;
      return block;
    }
    return { ...block, group: openGroup };
  });
}
