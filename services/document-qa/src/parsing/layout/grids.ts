import { boxAround, splitBefore, type Box } from './page.ts';

/** Rules that touch one another, and the lines of the lattice on which they lie. */
export interface Grid extends Box {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly rules: readonly Box[];
}

const tolerance = 3;
/** More than this on one page is a drawing. */
const maxRules = 1_500;

export function isUpright(rule: Box): boolean {
  return rule.bottom - rule.top > rule.right - rule.left;
}

export function touches(a: Box, b: Box): boolean {
  return (
    a.left <= b.right + tolerance &&
    b.left <= a.right + tolerance &&
    a.top <= b.bottom + tolerance &&
    b.top <= a.bottom + tolerance
  );
}

/** Word processors draw each side of each cell by itself. */
export function mergeRules(rules: readonly Box[]): Box[] {
  const merge = (same: Box[], across: 'left' | 'top', start: 'left' | 'top', end: 'right' | 'bottom') =>
    splitBefore(
      same.sort((a, b) => a[across] - b[across]),
      (next, _, [first]) => next[across] - first[across] > 1.5,
    ).flatMap((track) => {
      const merged: Box[] = [];
      for (const rule of track.sort((a, b) => a[start] - b[start])) {
        const last = merged.at(-1);
        if (last && rule[start] <= last[end] + tolerance) merged[merged.length - 1] = boxAround([last, rule]);
        else merged.push(rule);
      }
      return merged;
    });
  const merged = [
    ...merge(rules.filter(isUpright), 'left', 'top', 'bottom'),
    ...merge(
      rules.filter((rule) => !isUpright(rule)),
      'top',
      'left',
      'right',
    ),
  ];
  const long = merged.filter(({ left, right, top, bottom }) => Math.max(right - left, bottom - top) > 2 * tolerance);
  return long.length > maxRules ? [] : long;
}

export function findGrids(rules: readonly Box[]): Grid[] {
  const unused = new Set(rules);
  const grids: Grid[] = [];
  for (const seed of unused) {
    unused.delete(seed);
    const joined = [seed];
    for (const rule of joined) {
      for (const other of unused) if (touches(rule, other) && unused.delete(other)) joined.push(other);
    }
    const box = boxAround(joined);
    const xs = distinct([box.left, box.right, ...joined.filter(isUpright).map(({ left }) => left)]);
    const ys = distinct([box.top, box.bottom, ...joined.filter((rule) => !isUpright(rule)).map(({ top }) => top)]);
    if (xs.length > 2 && ys.length > 1) grids.push({ ...box, xs, ys, rules: joined });
  }
  return grids;
}

function distinct(positions: number[]): number[] {
  return splitBefore(
    positions.sort((a, b) => a - b),
    (next, last) => next - last > 1.5 * tolerance,
  ).map(([first]) => first);
}
