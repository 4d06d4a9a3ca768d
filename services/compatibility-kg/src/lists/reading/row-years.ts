import { isOpenEnd, parseYears } from '@answergraph/domains';
import type { Years } from '../../graph/years.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import { fold, saysAll, saysNothing, type ListLanguage } from './phrases.ts';
import type { Cells } from './row.ts';

export interface RowYears extends Years {
  /** For a year of which only some months are listed. */
  readonly condition?: string;
}

const everyYear: Years = { from: -Infinity, to: Infinity };
const month = String.raw`(?:0?[1-9]|1[0-2])`;
const withMonth = new RegExp(
  String.raw`(?<![\d/.])(?:${month}[/.]((?:19|20)\d\d)|((?:19|20)\d\d)[/.](?:0[1-9]|1[0-2])(?=\s*[-–>]| a))(?![\d/])`,
  'g',
);

/** The years in a row's cells; undefined when they are blank. A blank last year means the first year alone. */
export function readRowYears(
  { YEARS, YEAR_FROM, YEAR_TO }: Cells,
  language: ListLanguage,
): RowYears[] | Rejection | undefined {
  const first = YEAR_TO ? (YEAR_FROM ?? YEARS) : (YEARS ?? YEAR_FROM);
  const last = YEAR_TO && (isOpenEnd(YEAR_TO) || !saysNothing.test(fold(YEAR_TO))) ? YEAR_TO : undefined;
  if (!first || saysNothing.test(fold(first)))
    return last ? new Rejection('The row has a last year and no first.') : undefined;
  if (!last && saysAll.test(fold(first))) return [everyYear];
  const ranges = readRange(first, last, language);
  const text = last ? `${first} - ${last}` : first;
  return ranges instanceof Rejection ? ranges : ranges.flatMap((range) => partMonths(range, text));
}

function readRange(first: string, last: string | undefined, language: ListLanguage): Years[] | Rejection {
  const ranges = readCell(first, language);
  if (!last || ranges instanceof Rejection) return ranges;
  // Some catalogues close an open range with a year that will not come.
  const ends = isOpenEnd(last) || /^(?:9999|2999|2099)$/.test(last) ? [everyYear] : readCell(last, language);
  if (ends instanceof Rejection) return ends;
  const [[start], [end]] = [ranges, ends];
  if (!start || !end || ranges.length + ends.length > 2)
    return new Rejection(`${quote(first)} to ${quote(last)} is not one range of years.`);
  return start.from <= end.to
    ? [{ from: start.from, to: end.to }]
    : new Rejection(`The first year, ${start.from}, is after the last, ${end.to}.`);
}

function readCell(cell: string, language: ListLanguage): Years[] | Rejection {
  if (/^\d{4}-\d\d-\d\d|^\d\d?\/\d\d?\/\d{4}$/.test(cell))
    return new Rejection(
      `${quote(cell)} is a date, which a spreadsheet may have made of a range of years. Format the column as text.`,
    );
  const ranges = parseYears(cell.replace(withMonth, '$1$2'), language)?.map(({ from, to = Infinity }) => ({
    from,
    to,
  }));
  return ranges
    ? joinNeighbours(ranges)
    : new Rejection(`${quote(cell)} is not a year, nor a range from a first year to a later one.`);
}

function joinNeighbours(ranges: readonly Years[]): Years[] {
  const joined: Years[] = [];
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && range.from <= last.to + 1)
      joined[joined.length - 1] = { from: last.from, to: Math.max(last.to, range.to) };
    else joined.push(range);
  }
  return joined;
}

/** In "05/2010 - 08/2014" the first and the last year hold only for some of their months. */
function partMonths({ from, to }: Years, text: string): RowYears[] {
  if (text.search(withMonth) < 0) return [{ from, to }];
  const ends = [...new Set([from, to])]
    .filter(Number.isFinite)
    .map((year) => ({ from: year, to: year, condition: text }));
  return to - from > 1 ? [...ends, { from: from + 1, to: to - 1 }] : ends;
}
