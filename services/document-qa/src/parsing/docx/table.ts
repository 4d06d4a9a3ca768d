import type { Element } from 'domhandler';
import { checkTableSize } from '../limits.ts';
import { findNamed, textContent } from '../markup/tree.ts';
import { maxColumnSpan, type Cell, type TableRow } from '../structure/tables.ts';
import { findSeen } from './paragraph.ts';
import { child, numberProperty, property, switchProperty } from './parts.ts';
import type { Styles } from './styles.ts';

const firstRowLook = 0x20;

export function rowsOf(table: Element): Element[] {
  return findSeen(table, /^tr$/).filter((row) => !child(child(row, 'trPr'), 'del'));
}

export function cellsOf(row: Element): Element[] {
  return findSeen(row, /^tc$/);
}

/** A frame around a warning, a picture beside its text, or a grid that holds whole sections. */
export function isLayoutTable(table: Element, styles: Styles): boolean {
  const holdsText = (cell: Element) => findNamed(cell, 't').some((text) => textContent(text).trim() !== '');
  const rows = rowsOf(table);
  if (rows.every((row) => cellsOf(row).filter(holdsText).length <= 1)) return true;
  const opensSection = (cell: Element) =>
    findNamed(cell, 'p').length > 2 &&
    findNamed(cell, 'pStyle').some(({ attribs }) => (styles.of(attribs.val).outlineLevel ?? 9) < 3);
  return rows.flatMap(cellsOf).some((cell) => opensSection(cell) || child(cell, 'tbl'));
}

export function readTable(
  table: Element,
  styles: Styles,
  readRow: (cells: readonly Element[]) => { readonly cells: readonly Cell[]; readonly page: number },
): TableRow[] {
  const properties = child(table, 'tblPr');
  const look = child(properties, 'tblLook')?.attribs;
  const showsFirstRow =
    /^(?:1|true)$/.test(look?.firstRow ?? '') || (Number.parseInt(look?.val ?? '', 16) & firstRowLook) > 0;
  const hasStyledHeader = showsFirstRow && styles.of(property(properties, 'tblStyle')).marksFirstRow === true;
  let places = 0;
  let above: (Cell | undefined)[] = [];
  return rowsOf(table).map((row, index) => {
    const elements = cellsOf(row);
    const { cells: own, page } = readRow(elements);
    const cells = Array.from<Cell | undefined>({ length: columns(child(row, 'trPr'), 'gridBefore', 0) });
    for (const [at, element] of elements.entries()) {
      const layout = child(element, 'tcPr');
      const isShaded = !/^(?:auto|ffffff)$/i.test(child(layout, 'shd')?.attribs.fill ?? 'auto');
      const written = { text: own[at]?.text ?? '', isBold: isShaded || own[at]?.isBold === true };
      const continues = (name: string) => child(layout, name) !== undefined && property(layout, name) !== 'restart';
      const cell = continues('vMerge') ? above[cells.length] : continues('hMerge') ? cells.at(-1) : written;
      for (let span = columns(layout, 'gridSpan', 1); span > 0; span--) cells.push(cell);
    }
    checkTableSize(cells.length, (places += cells.length));
    above = cells;
    return {
      cells,
      page,
      isHeader: switchProperty(child(row, 'trPr'), 'tblHeader') || (index === 0 && hasStyledHeader),
    };
  });
}

function columns(properties: Element | undefined, name: string, least: number): number {
  return Math.min(Math.max(numberProperty(properties, name) ?? least, least), maxColumnSpan);
}
