import type { Item } from '@answergraph/domains';

/** Both ends included. Infinite where an item sets no bound. */
export interface Years {
  readonly from: number;
  readonly to: number;
}

export const allYears: Years = { from: -Infinity, to: Infinity };

export function yearsOf(item: Item | undefined, lastYear = item?.yearTo): Years {
  return { from: item?.yearFrom ?? -Infinity, to: lastYear ?? Infinity };
}

export function withYears(item: Item, { from, to }: Years): Item {
  return { ...item, yearFrom: Number.isFinite(from) ? from : undefined, yearTo: Number.isFinite(to) ? to : undefined };
}

export function commonYears(a: Years, b: Years): Years | undefined {
  const common = { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) };
  return common.from <= common.to ? common : undefined;
}

/** What is left of `years` before and after `gap`. */
export function yearsOutside(years: Years, gap: Years): Years[] {
  return [
    ...(years.from < gap.from ? [{ from: years.from, to: Math.min(years.to, gap.from - 1) }] : []),
    ...(years.to > gap.to ? [{ from: Math.max(years.from, gap.to + 1), to: years.to }] : []),
  ];
}

/** For bounded years only. */
export function eachYear({ from, to }: Years): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function inYear(item: Item, year: number): Item {
  return { ...item, yearFrom: year, yearTo: year };
}
