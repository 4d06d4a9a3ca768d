import { isTag } from 'domhandler';
import { looksLikeHeading, prominence, type Passage } from '../layout/headings.ts';
import { sharedStyle } from '../layout/page.ts';
import { findNamed, textContent } from '../markup/tree.ts';
import type { Block, ParsedDocument } from '../parsed-document.ts';
import { unreadable, type ManualFile } from '../reader.ts';
import { cleanCharacters } from '../structure/characters.ts';
import { assignLevels, type LooseHeading } from '../structure/heading-levels.ts';
import { groupLists, toListBlock } from '../structure/lists.ts';
import { tableBlocks } from '../structure/tables.ts';
import { statedTitle } from '../structure/title.ts';
import { BodyReader, type BodyParagraph, type BodyPart } from './body-reader.ts';
import { Numbering } from './numbering.ts';
import { WordParts } from './parts.ts';
import { Styles } from './styles.ts';

/** Above that of any heading which is one by its looks alone. */
const styledProminence = 1e6;
const maxHeadingLength = 200;

export async function readDocx(file: ManualFile): Promise<ParsedDocument> {
  const parts = await WordParts.open(file);
  const find = async (kind: string, name: string) => findNamed(await parts.read(kind), name);
  const notes = [...(await find('footnotes', 'footnote')), ...(await find('endnotes', 'endnote'))];
  const body = new BodyReader(
    new Styles(await parts.read('styles')),
    new Numbering(await parts.read('numbering')),
    notes,
  );
  const warnings = new Set<string>();
  const root = await parts.read('officeDocument', (element) => {
    if (!element.parent || !isTag(element.parent) || element.parent.name !== 'body') return;
    if (element.name === 'altChunk') warnings.add('An embedded file was left out. Save the document again in Word.');
    body.read(element);
    // Word's XML is many times larger than its text, so only one paragraph or table of it is kept at a time.
    element.children = [];
  });
  if (findNamed(root, 'body').length === 0) throw unreadable(file, 'is broken, or not a DOCX file.');

  const [title = ''] = (await find('core-properties', 'title')).map(textContent);
  const [pageCount] = (await find('extended-properties', 'Pages')).map(textContent);
  const blocks = toBlocks(body.parts);
  // Other programs leave no marks where pages end, and no page is better than a wrong one.
  const hasPages = Number(pageCount) === body.pages.page;
  return {
    title: statedTitle(title),
    blocks: hasPages ? blocks : blocks.map(({ page: _page, pageBreaks: _pageBreaks, ...block }) => block),
    warnings: [...warnings],
  };
}

function toBlocks(parts: readonly BodyPart[]): Block[] {
  const passages = parts.map((part) => ('rows' in part ? undefined : toPassage(part)));
  const body = sharedStyle(passages.filter((passage) => passage !== undefined));
  const blocks = parts.flatMap((part, index): (Block | LooseHeading)[] => {
    if ('rows' in part) return tableBlocks(part.rows, index + 1);
    const { text, page, pageBreaks, label, format, style, isAside } = part;
    const depth = format.styleName === 'title' ? 0 : (format.outlineLevel ?? 9) + 1;
    if (depth < 10 && text.length <= maxHeadingLength && !isAside) {
      return [{ kind: 'looseHeading', text, page, depth, prominence: styledProminence - depth }];
    }
    const passage = toPassage(part);
    if (
      !isAside &&
      !/^(?:caption|subtitle)$/.test(format.styleName ?? '') &&
      looksLikeHeading(passage, passages[index + 1], body)
    ) {
      return [{ kind: 'looseHeading', text, page, prominence: prominence(passage) }];
    }
    if (style.isMonospaced && !body.isMonospaced && !label) {
      return [{ kind: 'code', text: cleanCharacters(part.source.replaceAll('\f', '')).trimEnd(), page }];
    }
    const block = toListBlock({ text, page, pageBreaks });
    return [label && block.kind === 'paragraph' ? { ...block, kind: 'step' } : block];
  });
  return groupLists(assignLevels(blocks));
}

function toPassage({ style, text, page }: BodyParagraph): Passage {
  return { ...style, text, page, lineCount: 1, isScan: false };
}
