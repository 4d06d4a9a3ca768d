import type { Block } from '../parsed-document.ts';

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
