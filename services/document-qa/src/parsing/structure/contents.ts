import type { Block } from '../parsed-document.ts';

const contentsTitle =
  /^(?:(?:table of )?contents?|index|[ií]ndice(?: general)?|sum[aá]rio|sommario|conte[uú]do|(?:tabla de )?contenidos?):?$/i;

/** "Cleaning ........ 12" */
export function hasLeader(text: string): boolean {
  return /(?:[.·_…] ?){4}\s*(?:\d{1,4}|[ivx]{1,5})$/.test(text.slice(-24));
}

/** A heading's or an entry's letters, without the numbers before and after them. */
export function headingKey(text: string): string {
  return text.toLowerCase().replace(/\P{L}+/gu, '');
}

/**
 * Drops tables of contents, which would match every question and answer none. An entry repeats a heading or has a
 * dotted leader. A package's "Contents" does neither, and stays.
 */
export function dropContents(blocks: readonly Block[]): Block[] {
  const headings = new Set(blocks.filter(({ kind }) => kind === 'heading').map(({ text }) => headingKey(text)));
  const isEntry = (block: Block | undefined) =>
    block !== undefined &&
    block.kind !== 'heading' &&
    (hasLeader(block.text) || (block.text.length < 200 && headings.has(headingKey(block.text))));
  const dropped = new Set<number>();
  for (let start = 0; start < blocks.length; start++) {
    if (!isEntry(blocks[start])) continue;
    let end = start + 1;
    // One entry in a row may differ from its heading.
    while (isEntry(blocks[end]) || (blocks[end]?.kind !== 'heading' && isEntry(blocks[end + 1]))) end++;
    const isTitled = contentsTitle.test(blocks[start - 1]?.text ?? '');
    if (end - start >= 2 && (isTitled || countsPages(blocks.slice(start, end), headings))) {
      for (let index = isTitled ? start - 1 : start; index < end; index++) dropped.add(index);
    }
    start = end;
  }
  // The entries of a web page or a DOCX file are already gone, and have left their title.
  const isBareTitle = (block: Block, next: Block | undefined) =>
    block.kind === 'heading' && next?.kind === 'heading' && next.level <= block.level && contentsTitle.test(block.text);
  return blocks.filter((block, index) => !dropped.has(index) && !isBareTitle(block, blocks[index + 1]));
}

/** Specifications are set with leaders too ("Weight in kg .... 12"), but they do not name the headings. */
function countsPages(entries: readonly Block[], headings: ReadonlySet<string>): boolean {
  const named = entries.filter(({ text }) => /\d$/.test(text) && headings.has(headingKey(text)));
  return named.length >= Math.max(3, entries.length / 3);
}
