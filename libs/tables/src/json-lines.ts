import { setImmediate } from 'node:timers/promises';
import { noHeader, type Header, type HeaderFinder } from './header.ts';
import { maxColumns, maxRowLength, pastLimit } from './limits.ts';
import { linesOf } from './lines.ts';
import { cellsOf, tidy, type TableRow } from './name-rows.ts';

const maxDepth = 4;
const linesPerTurn = 10_000;

/** Each line is an object whose keys are its column names. `{"product": {"sku": 1}}` has the column "product.sku". */
export async function* readJsonLines<Field extends string>(
  utf8: Buffer,
  finder: HeaderFinder<Field>,
): AsyncGenerator<TableRow<Field>> {
  let last: { names: string; header: Header<Field> } | undefined;
  for (const { line, start, end } of linesOf(utf8)) {
    if (line % linesPerTurn === 0) await setImmediate();
    const source = utf8.toString('utf8', start, end);
    if (source.length > maxRowLength) throw pastLimit(`Line ${line}`, maxRowLength, 'characters');
    if (!source.trim()) continue;
    const place = { sheet: undefined, line, progress: start / utf8.length };
    const record = parseObject(source);
    if (!record) {
      yield {
        ...place,
        header: noHeader,
        values: [],
        cells: cellsOf<Field>(noHeader, []),
        problem: 'The line is not a JSON object.',
      };
      continue;
    }
    const entries = [...flatten(record, '', 1)];
    if (entries.length > maxColumns) throw pastLimit(`Line ${line}`, maxColumns, 'columns');
    const names = entries.map(([name]) => name);
    if (last?.names !== names.join()) {
      last = { names: names.join(), header: finder.find(names) ?? finder.name(names) };
      finder.check(last.header, line);
    }
    const values = entries.map(([, value]) => tidy(value, line));
    if (!finder.hasFound) finder.passOver(values, names);
    yield { ...place, header: last.header, values, cells: cellsOf(last.header, values), problem: undefined };
  }
}

function parseObject(source: string): object | undefined {
  try {
    // A number keeps its spelling: the engine 1.0 is not "1", and a long id keeps its last digits.
    const value: unknown = JSON.parse(source, (_name, inner: unknown, context?: { source?: string }) =>
      typeof inner === 'number' ? (context?.source ?? inner) : inner,
    );
    return typeof value === 'object' && value && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function* flatten(record: object, prefix: string, depth: number): Generator<[string, string]> {
  for (const [key, value] of Object.entries(record) as [string, string | boolean | object | null][]) {
    if (typeof value !== 'object' || value === null) yield [prefix + key, String(value ?? '')];
    else if (Array.isArray(value)) yield [prefix + key, value.filter((item) => typeof item === 'string').join('; ')];
    else if (depth < maxDepth) yield* flatten(value, `${prefix}${key}.`, depth + 1);
  }
}
