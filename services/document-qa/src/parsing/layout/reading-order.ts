import type { TableRow } from '../structure/tables.ts';
import type { LineJoiner } from '../structure/wrapped-lines.ts';
import { withAlignedTables } from './aligned-tables.ts';
import { toFlows } from './columns.ts';
import { toLines, type BodyStyle } from './lines.ts';
import { boxAround, splitBefore, type Fragment, type Page, type Table } from './page.ts';
import { isContinuation, toParagraphs, type Paragraph } from './paragraphs.ts';
import { withRuledTables } from './ruled-tables.ts';

export type Part = Paragraph | Table;

/** How many footnotes and captions may lie between the halves of a paragraph. */
const maxInterruptions = 4;

/** The paragraphs and tables of a document, each whole even if it crosses columns or pages. */
export function readParts(pages: readonly Page[], body: BodyStyle, joiner: LineJoiner): Part[] {
  const parts: Part[] = [];
  for (const page of pages) {
    for (const flow of toFlows(withRuledTables(page, joiner), body.size)) {
      const [first, ...rest] = readFlow(flow, page, body, joiner);
      if (first && !joinToEarlier(parts, first, joiner)) parts.push(first);
      for (const part of rest) parts.push(part);
    }
  }
  return parts;
}

function readFlow(flow: readonly (Fragment | Table)[], page: Page, body: BodyStyle, joiner: LineJoiner): Part[] {
  const { right } = boxAround(flow);
  const lines = withAlignedTables(toLines(flow.filter((item) => 'text' in item)), { page, body, joiner });
  const items = [...lines, ...flow.filter((item) => 'rows' in item)].sort((a, b) => a.top - b.top);
  return splitBefore(items, (next, last) => 'rows' in next || 'rows' in last).flatMap((run): Part[] =>
    'rows' in run[0]
      ? [run[0]]
      : toParagraphs(
          run.filter((item) => 'text' in item),
          page,
          right,
          body,
        ),
  );
}

function joinToEarlier(parts: Part[], next: Part, joiner: LineJoiner): boolean {
  const last = parts.at(-1);
  if ('rows' in next) {
    if (!last || !('rows' in last) || !isSameTable(last, next)) return false;
    parts[parts.length - 1] = { ...next, rows: joinRows(last.rows, next.rows, joiner) };
    return true;
  }
  const isAside = (part: Part) => 'lines' in part && part.lines[0].size < 0.93 * next.lines[0].size;
  const earlier = parts.slice(-1 - maxInterruptions).findLast((part) => !isAside(part));
  if (!earlier || !('lines' in earlier) || !isContinuation(earlier, next)) return false;
  earlier.lines.push(...next.lines);
  return true;
}

function textOf(row: TableRow | undefined): string | undefined {
  return row?.cells.map((cell) => cell?.text).join('\t');
}

function isSameTable({ rows: [header] }: Table, { rows: [first] }: Table): boolean {
  if (!header || header.cells.length !== first?.cells.length) return false;
  return textOf(header) === textOf(first) || !first.cells.every((cell) => cell?.isBold);
}

/** A row that the page's end cut in two goes on with its first cell empty. */
function joinRows(above: readonly TableRow[], below: readonly TableRow[], joiner: LineJoiner): TableRow[] {
  const [first, ...rest] = textOf(above[0]) === textOf(below[0]) ? below.slice(1) : below;
  const last = above.at(-1);
  if (!first || !last) return [...above];
  if (first.cells[0]?.text || above.length === 1) return [...above, first, ...rest];
  const cells = last.cells.map((cell, column) => {
    const more = first.cells[column]?.text;
    return more ? { text: joiner.join([cell?.text ?? '', more]).trim() } : cell;
  });
  return [...above.slice(0, -1), { ...last, cells }, ...rest];
}
