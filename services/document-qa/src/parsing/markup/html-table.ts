import { isTag, type Element } from 'domhandler';
import { checkTableSize } from '../limits.ts';
import { oneLine } from '../structure/characters.ts';
import { maxColumnSpan, type Cell, type TableRow } from '../structure/tables.ts';
import { childElements, findElements, findNamed, textContent } from './tree.ts';

/** A table that arranges the page rather than holding data. */
export function isLayoutTable(table: Element): boolean {
  if (table.attribs.role === 'presentation') return true;
  const rows = findNamed(table, 'tr');
  if (rows.some((row) => childElements(row, 'th').length > 1)) return false;
  const holdsSections = findElements(table, ({ name }) => /^(?:h[1-3]|table)$/.test(name)).length > 0;
  return holdsSections || rows.every((row) => cellsOf(row).length <= 1);
}

export function readTable(table: Element, textOf: (cell: Element) => string): TableRow[] {
  const rows = findNamed(table, 'tr');
  const grid = rows.map((): Cell[] => []);
  let places = 0;
  return rows.map((row, index) => {
    const cells = grid[index] ?? [];
    const elements = cellsOf(row);
    let column = 0;
    for (const element of elements) {
      const cell = { text: textOf(element), isBold: isBold(element) };
      while (cells[column]) column++;
      const end = column + Math.min(span(element.attribs.colspan), maxColumnSpan);
      for (const spanned of grid.slice(index, index + span(element.attribs.rowspan))) {
        checkTableSize(end, (places += end - column));
        for (let at = column; at < end; at++) spanned[at] = cell;
      }
    }
    const isInHead = row.parent !== null && isTag(row.parent) && row.parent.name === 'thead';
    return {
      cells,
      isHeader:
        isInHead ||
        (elements.every((cell) => cell.name === 'th' || !textContent(cell).trim()) &&
          elements.some(({ name }) => name === 'th')),
    };
  });
}

function cellsOf(row: Element): Element[] {
  return findElements(row, ({ name }) => name === 'td' || name === 'th');
}

function span(attribute = ''): number {
  return Math.max(1, Number.parseInt(attribute) || 1);
}

function isBold(cell: Element): boolean {
  const bold = findElements(cell, ({ name }) => name === 'b' || name === 'strong');
  return cell.name === 'th' || oneLine(bold.map(textContent).join(' ')) === oneLine(textContent(cell));
}
