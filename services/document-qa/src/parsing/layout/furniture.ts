import { toLines, type BodyStyle } from './lines.ts';
import type { Line, Page } from './page.ts';

const marginShare = 0.14;
const maxLines = 5;
const pageNumber =
  /^(?:[-–] ?)?(?:(?:page|p[aá]gina|p[aá]g\.) )?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:\/|of|de|di) ?\d{1,4})?(?: ?[-–])?$/i;

interface Edge {
  readonly page: Page;
  /** From the edge of the page inwards. */
  readonly lines: readonly Line[];
  readonly distanceOf: (line: Line) => number;
}

/** Drops running headers, footers and page numbers: what recurs at one height in a margin, apart from the text. */
export function dropFurniture(pages: readonly Page[], body: BodyStyle): Page[] {
  const tops = pages.map((page): Edge => ({
    page,
    lines: toLines(page.fragments),
    distanceOf: (line) => line.baseline,
  }));
  const bottoms = tops.map(({ page, lines }): Edge => ({
    page,
    lines: lines.toReversed(),
    distanceOf: (line) => page.height - line.baseline,
  }));
  const [headers, footers] = [findRunning(tops, body), findRunning(bottoms, body)];
  return pages.map((page, index) => {
    const lines = [...(headers[index] ?? []), ...(footers[index] ?? [])];
    const isInside = ({ top, bottom }: Line, baseline: number) => baseline > top && baseline <= bottom;
    return {
      ...page,
      fragments: page.fragments.filter(({ baseline }) => !lines.some((line) => isInside(line, baseline))),
    };
  });
}

function findRunning(edges: readonly Edge[], body: BodyStyle): Line[][] {
  const candidates = edges.map(({ page, lines, distanceOf }) =>
    lines
      .slice(0, maxLines)
      .filter((line) => distanceOf(line) < marginShare * page.height)
      .map((line) => ({
        line,
        // A scan shifts from page to page.
        slot: page.isScan ? 'scan' : `${Math.round(distanceOf(line) / 4)} ${Math.round(line.size)}`,
        keys: keysOf(line, page.number, body),
      })),
  );
  const all = candidates.flat();
  const byKey = Map.groupBy(
    all.flatMap(({ slot, keys }) => keys.map((key) => `${slot} ${key}`)),
    (key) => key,
  );
  const recurs = ({ slot, keys }: (typeof all)[number]) =>
    keys.some((key) => (byKey.get(`${slot} ${key}`)?.length ?? 0) > 1);
  const running = new Set<Line>();
  for (const [slot, members] of Map.groupBy(all, (candidate) => candidate.slot)) {
    const recurring = members.filter(recurs);
    if (recurring.length < 0.35 * edges.length) continue;
    // A header that names its chapter appears only once if the chapter is short.
    const isReserved = slot !== 'scan' && recurring.length >= Math.max(4, 0.75 * members.length);
    for (const { line } of recurring) running.add(line);
    for (const { line } of members) if (isReserved && line.size <= body.size) running.add(line);
  }
  return edges.map(({ lines }, index) => {
    const margin = candidates[index] ?? [];
    const isFurniture = (line: Line, at: number) => running.has(line) || (at === 0 && pageNumber.test(line.text));
    let count = margin.findIndex(({ line }, at) => !isFurniture(line, at));
    if (count < 0) count = margin.length;
    while (count > 0 && !standsApart(lines[count - 1], lines[count])) count--;
    return lines.slice(0, count);
  });
}

/** The text as it is, each of its longer parts, and the text with each number in turn taken as a count of pages. */
function keysOf({ text, size, fragments }: Line, page: number, body: BodyStyle): string[] {
  const numbers = size > 1.15 * body.size ? [] : [...text.matchAll(/\d+/g)].slice(0, 8);
  const counted = numbers.map(
    ({ 0: digits, index }) =>
      `${text.slice(0, index)}${text.slice(index + digits.length)}`.trim() + `@${Number(digits) - page}`,
  );
  const parts = fragments.map((fragment) => fragment.text).filter(({ length }) => length >= 15);
  return [...new Set([text, ...parts, ...counted])];
}

/** The repeated header of a table is no furniture. */
function standsApart(line: Line | undefined, inner: Line | undefined): boolean {
  if (!line || !inner) return true;
  const distance = Math.abs(inner.baseline - line.baseline) / Math.min(line.size, inner.size);
  const isRow = line.fragments.length > 1 && line.fragments.length === inner.fragments.length && distance < 3;
  return distance > 1.5 && !isRow;
}
