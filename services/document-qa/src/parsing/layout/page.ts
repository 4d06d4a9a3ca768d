import type { TableRow } from '../structure/tables.ts';

/** In points or pixels, from the top left corner of the page as it is read. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Style {
  readonly size: number;
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly isMonospaced: boolean;
  /** 0xRRGGBB. */
  readonly colour?: number;
}

/** Words on one baseline with no wide gap between them. */
export interface Fragment extends Box, Style {
  readonly text: string;
  readonly baseline: number;
  /** Its place in the order in which the page was drawn. */
  readonly order: number;
}

/** What a PDF page and a scan have in common. */
export interface Page {
  readonly number: number;
  readonly height: number;
  readonly fragments: readonly Fragment[];
  /** Level and upright lines, each a box without thickness. */
  readonly rules: readonly Box[];
  /** Recognised text has no fonts, and only rough sizes. */
  readonly isScan: boolean;
}

/** The fragments on one baseline of one column. */
export interface Line extends Fragment {
  readonly fragments: readonly Fragment[];
}

export interface Table extends Box {
  readonly rows: readonly TableRow[];
  readonly order: number;
}

export function boxAround(boxes: readonly Box[]): Box {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const box of boxes) {
    left = Math.min(left, box.left);
    right = Math.max(right, box.right);
    top = Math.min(top, box.top);
    bottom = Math.max(bottom, box.bottom);
  }
  return { left, right, top, bottom };
}

export function middleX({ left, right }: Box): number {
  return (left + right) / 2;
}

export function middleY({ top, bottom }: Box): number {
  return (top + bottom) / 2;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The value with the most weight behind it. */
export function commonest<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
  weightOf: (item: Item) => number = () => 1,
): number {
  const weights = new Map<number, number>();
  for (const item of items) weights.set(valueOf(item), (weights.get(valueOf(item)) ?? 0) + weightOf(item));
  return [...weights].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, -1])[0];
}

export function isSameSize(a: Pick<Style, 'size'>, b: Pick<Style, 'size'>): boolean {
  return Math.abs(a.size - b.size) <= 0.07 * Math.max(a.size, b.size);
}

/** The style of most of the text. A bold word does not make its line bold. */
export function sharedStyle(parts: readonly (Style & { readonly text: string })[]): Style {
  const length = parts.reduce((sum, { text }) => sum + text.length, 0);
  const holds = (trait: Exclude<keyof Style, 'size' | 'colour'>) =>
    parts.reduce((sum, part) => sum + (part[trait] ? part.text.length : 0), 0) > 0.85 * length;
  const usual = (trait: 'size' | 'colour') =>
    commonest(
      parts,
      (part) => part[trait] ?? 0,
      ({ text }) => text.length,
    );
  return {
    size: usual('size'),
    colour: usual('colour'),
    isBold: holds('isBold'),
    isItalic: holds('isItalic'),
    isMonospaced: holds('isMonospaced'),
  };
}

/** Cuts a list before each item that `isStart` picks. */
export function splitBefore<Item>(
  items: readonly Item[],
  isStart: (item: Item, previous: Item, run: readonly [Item, ...Item[]]) => boolean,
): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && !isStart(item, run.at(-1) ?? run[0], run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
