/** Null when there is nothing to count. */
export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number | null {
  return ratio(items.filter(holds).length, items.length);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Expected calibration error: how far confidence lies from the share that is right, over ten equal bands. */
export function calibrationError(claims: readonly { confidence: number; isRight: boolean }[]): number | null {
  const bands = Map.groupBy(claims, ({ confidence }) => Math.min(9, Math.floor(confidence * 10)));
  const gaps = [...bands.values()].map((band) =>
    Math.abs(sum(band.map(({ confidence, isRight }) => confidence - Number(isRight)))),
  );
  return ratio(sum(gaps), claims.length);
}
