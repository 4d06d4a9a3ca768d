/** Both engines limit the parameters of one statement: SQLite to 32,766. */
const maxParameters = 30_000;

export function* inBatches<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Splits rows so that each part can go into one insert. */
export function inInsertBatches<Row extends object>(rows: readonly Row[]): Generator<Row[]> {
  return inBatches(rows, Math.min(500, Math.floor(maxParameters / Object.keys(rows[0] ?? {}).length)));
}
