import type { Block } from '../parsed-document.ts';
import { oneLine } from './characters.ts';

const leftOver = /^(?:untitled|document|microsoft word|sem título|sin título|senza titolo)\b|\.[a-z]{2,4}$/i;

/** The title in a file's metadata, unless it is a file name or what the program put there. */
export function statedTitle(metadata: string): string | undefined {
  const title = oneLine(metadata);
  return title === '' || title.length > 200 || leftOver.test(title) ? undefined : title;
}

/** A heading near the start that stands above all others. */
export function topHeading(blocks: readonly Block[]): string | undefined {
  const first = blocks.slice(0, 5).find((block) => block.kind === 'heading');
  const hasRival =
    first && blocks.some((block) => block !== first && block.kind === 'heading' && block.level <= first.level);
  return hasRival ? undefined : first?.text;
}
