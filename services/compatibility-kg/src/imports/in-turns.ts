import { setImmediate } from 'node:timers/promises';

const turnMillis = 10;

/** Groups what a file gives into batches, and lets requests be served while it is read. */
export async function* inTurns<Row>(
  rows: AsyncIterable<Row> | Iterable<Row>,
  size: number,
  signal: AbortSignal,
  weightOf: (row: Row) => number = () => 1,
): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let weight = 0;
  let turnEnds = 0;
  for await (const row of rows) {
    batch.push(row);
    weight += weightOf(row);
    if (weight >= size) {
      yield batch;
      [batch, weight] = [[], 0];
    }
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    signal.throwIfAborted();
    turnEnds = performance.now() + turnMillis;
  }
  if (batch.length > 0) yield batch;
}
