import { Fault } from '@answergraph/service';
import type { Block } from '../parsing/parsed-document.ts';

const maxParagraphLength = 4_000;
const maxHeadingLength = 300;

export function pageAt({ page, pageBreaks }: Block, offset: number): number | undefined {
  return pageBreaks?.findLast((pageBreak) => pageBreak.offset <= offset)?.page ?? page;
}

function endOfPiece(window: string): number {
  const sentenceEnd = Math.max(window.lastIndexOf('. '), window.lastIndexOf('\n'));
  const end = (sentenceEnd > window.length / 2 ? sentenceEnd : window.lastIndexOf(' ')) + 1;
  return end > window.length / 2 ? end : window.length - (window.isWellFormed() ? 0 : 1);
}

function* cutBlock(block: Block): Generator<Block> {
  const { text } = block;
  if (text.length <= (block.kind === 'heading' ? maxHeadingLength : maxParagraphLength)) return yield block;
  for (let start = 0; start < text.length;) {
    const isLast = text.length - start <= maxParagraphLength;
    const end = isLast ? text.length : start + endOfPiece(text.slice(start, start + maxParagraphLength));
    yield {
      ...(block.kind === 'heading' ? { kind: 'paragraph' } : block),
      text: text.slice(start, end),
      page: pageAt(block, start),
      pageBreaks: block.pageBreaks
        ?.filter(({ offset }) => offset > start && offset < end)
        .map(({ offset, page }) => ({ offset: offset - start, page })),
    };
    start = end;
  }
}

/** Blocks of a size that can be quoted: a longer one is cut, and an overlong heading is a paragraph. */
export function boundBlocks(blocks: readonly Block[], fileName: string): Block[] {
  const bounded = blocks.flatMap((block) => [...cutBlock(block)]).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  if (bounded.length === 0) throw new Fault('FILE_EMPTY', `${fileName} holds no text.`);
  return bounded;
}
