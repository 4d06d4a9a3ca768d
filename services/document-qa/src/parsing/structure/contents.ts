import type { Block } from '../parsed-document.ts';
import { chapterLabel, sectionDepth } from './markers.ts';

const contentsTitle =
  /^(?:(?:table of )?contents?|index|[ií]ndice(?: general)?|sum[aá]rio|sommario|conte[uú]do|(?:tabla de )?contenidos?|list of (?:tables|figures)|(?:lista|[ií]ndice|elenco) (?:de|delle) (?:tabelas|tablas|tabelle|figuras|figure)):?$/i;
const indexTitle = /(?:^| )(?:index|[ií]ndice (?:remissivo|anal[ií]tico|alfab[eé]tico))$/i;

/** "Cleaning ........ 12" */
export function hasLeader(text: string): boolean {
  return /(?:(?:[.·_…] ?){4}| \. \. )\s*(?:\d{1,4}|[ivx]{1,5})$/.test(text.slice(-24));
}

/** A heading's or an entry's letters, without the numbers before and after them. */
export function headingKey(text: string): string {
  const letters = (part: string) => part.toLowerCase().replace(/\P{L}+/gu, '');
  return letters(text.replace(chapterLabel, '')) || letters(text);
}

/**
 * Drops tables of contents, which would match every question and answer none. An entry repeats a heading or has a
 * dotted leader. A package's "Contents" does neither, and stays.
 */
export function dropContents(blocks: readonly Block[]): Block[] {
  const headings = new Map(
    blocks.flatMap(({ kind, text }, index) => (kind === 'heading' ? [[headingKey(text), index] as const] : [])),
  );
  const isPlainEntry = blocks.map(
    ({ kind, text }) =>
      kind !== 'heading' && (hasLeader(text) || (text.length < 200 && headings.has(headingKey(text)))),
  );
  // The entry of a chapter is often set as a heading itself.
  const isEntry = blocks.map(
    ({ kind, text }, index) =>
      isPlainEntry[index] ||
      (kind === 'heading' &&
        (headings.get(headingKey(text)) ?? 0) > index &&
        (isPlainEntry[index + 1] || (isPlainEntry[index - 1] && /\d$/.test(text)))),
  );
  const mayDiffer = (block: Block | undefined) => block && block.kind !== 'heading' && block.text.length < 200;
  const dropped = new Set<number>();
  for (let start = 0; start < blocks.length; start++) {
    if (!isEntry[start]) continue;
    let end = start + 1;
    // One entry in a row may differ from its heading.
    while (isEntry[end] || (mayDiffer(blocks[end]) && isEntry[end + 1])) end++;
    const isTitled = contentsTitle.test(blocks[start - 1]?.text ?? '');
    if (end - start >= 2 && (isTitled || pointsAtSections(blocks.slice(start, end), headings))) {
      for (let index = isTitled ? start - 1 : start; index < end; index++) dropped.add(index);
    }
    start = end;
  }
  for (const index of indexEntries(blocks)) dropped.add(index);
  // The entries of a web page or a DOCX file are already gone, and have left their title.
  const isBareTitle = (block: Block, next: Block | undefined) =>
    block.kind === 'heading' && next?.kind === 'heading' && next.level <= block.level && contentsTitle.test(block.text);
  return blocks.filter((block, index) => !dropped.has(index) && !isBareTitle(block, blocks[index + 1]));
}

/** The index at the back of a book: a section of that name in which nearly everything ends in a page number. */
function indexEntries(blocks: readonly Block[]): number[] {
  // Single letters head its parts.
  const starts = blocks.flatMap(({ kind, text }, index) => (kind === 'heading' && text.length > 1 ? [index] : []));
  return starts.flatMap((start, at) => {
    if (!indexTitle.test(blocks[start]?.text ?? '')) return [];
    const section = blocks.slice(start, starts[at + 1]);
    const entries = section.filter(({ text }) => text.length > 1);
    const paged = entries.filter(({ text }) => /[,.] ?\d{1,4}$/.test(text.slice(-8)));
    return paged.length >= Math.max(10, 0.7 * entries.length) ? section.map((_, offset) => start + offset) : [];
  });
}

/** Specifications are set with leaders too ("Weight in kg .... 12"), but they do not name the headings. */
function pointsAtSections(entries: readonly Block[], headings: ReadonlyMap<string, number>): boolean {
  const named = entries.filter(
    ({ text }) => (/\d$/.test(text) || (sectionDepth(text) ?? 0) > 1) && headings.has(headingKey(text)),
  );
  return named.length >= Math.max(3, entries.length / 3);
}
