import { cellLines, type Cell } from '../structure/tables.ts';
import type { LineJoiner } from '../structure/wrapped-lines.ts';
import { findGrids, isUpright, touches, type Grid } from './grids.ts';
import { toLines } from './lines.ts';
import { middleX, middleY, sharedStyle, type Fragment, type Page, type Table } from './page.ts';

/** A cell with more lines is a frame around running text. */
const maxCellLines = 30;
const maxCells = 10_000;

/** The page's fragments, with those inside a grid of rules replaced by their table. */
export function withRuledTables(page: Page, joiner: LineJoiner): (Fragment | Table)[] {
  const loose = new Set(page.fragments);
  const tables: Table[] = [];
  for (const grid of findGrids(page.rules)) {
    const inside = [...loose].filter(
      (fragment) =>
        middleX(fragment) > grid.left &&
        middleX(fragment) < grid.right &&
        middleY(fragment) > grid.top &&
        middleY(fragment) < grid.bottom,
    );
    const cells =
      inside.length > 1 && grid.xs.length * grid.ys.length <= maxCells ? readCells(grid, inside, joiner) : undefined;
    if (!cells) continue;
    const { left, right, top, bottom } = grid;
    tables.push({
      left,
      right,
      top,
      bottom,
      order: inside[0]?.order ?? 0,
      rows: cells.map((row) => ({ cells: row, page: page.number })),
    });
    for (const fragment of inside) loose.delete(fragment);
  }
  return [...loose, ...tables];
}

function readCells(grid: Grid, fragments: readonly Fragment[], joiner: LineJoiner): (Cell | undefined)[][] | undefined {
  const areas = cellAreas(grid);
  for (const fragment of fragments) {
    const row = grid.ys.findLastIndex((y) => y <= middleY(fragment));
    areas[row]?.[grid.xs.findLastIndex((x) => x <= middleX(fragment))]?.push(fragment);
  }
  areas[0] &&= partNames(areas[0], grid);
  const all = [...new Set(areas.flat())];
  const filled = all.filter((area) => area.length > 0);
  const isSideBySide = areas.some((row) => new Set(row.filter((area) => area.length > 0)).size > 1);
  // With rules only around its header, a table's rows are found by their alignment instead.
  const lacksRowRules =
    areas.length <= 2 &&
    areas.some(
      (row) => row.every((area) => area.length > 2) && new Set(row.map((area) => toLines(area).length)).size === 1,
    );
  if (
    !isSideBySide ||
    lacksRowRules ||
    filled.length < all.length / 5 ||
    filled.some((area) => toLines(area).length > maxCellLines)
  )
    return undefined;
  const cells = new Map(all.map((area) => [area, toCell(area, joiner)]));
  return areas.map((row) => row.map((area) => cells.get(area)));
}

/** A shaded header often has no rules between its names, which then stand each above a column. */
function partNames(places: Fragment[][], { xs }: Grid): Fragment[][] {
  const [area = []] = places;
  const columns = places.map((_, column) =>
    area.filter(({ left, right }) => left >= (xs[column] ?? 0) && right <= (xs[column + 1] ?? 0)),
  );
  const areParted = columns.flat().length === area.length && columns.filter(({ length }) => length > 0).length > 1;
  return areParted && places.every((place) => place === area) ? columns : places;
}

/** An empty list for each cell. Where no rule parts two places of the lattice, they share one. */
function cellAreas({ xs, ys, rules }: Grid): Fragment[][][] {
  const [uprights, levels] = [rules.filter(isUpright), rules.filter((rule) => !isUpright(rule))];
  const at = (x: number, y: number) => ({ left: x, right: x, top: y, bottom: y });
  const areas: Fragment[][][] = [];
  for (const [row, top] of ys.slice(0, -1).entries()) {
    const places: Fragment[][] = [];
    const y = (top + (ys[row + 1] ?? top)) / 2;
    for (const [column, left] of xs.slice(0, -1).entries()) {
      const x = (left + (xs[column + 1] ?? left)) / 2;
      const before = uprights.some((rule) => touches(rule, at(left, y))) ? undefined : places.at(-1);
      const above = levels.some((rule) => touches(rule, at(x, top))) ? undefined : areas.at(-1)?.[column];
      places.push(before ?? above ?? []);
    }
    areas.push(places);
  }
  return areas;
}

export function toCell(fragments: readonly Fragment[], joiner: LineJoiner): Cell {
  const lines = cellLines(toLines(fragments).map(({ text }) => text));
  return { text: joiner.join(lines), isBold: sharedStyle(fragments).isBold };
}
