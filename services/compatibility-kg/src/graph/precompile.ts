import type { Compilable, CompiledQuery } from 'kysely';
import type { Reader } from '../tables.ts';

/** For the few queries of every verdict: building and compiling one takes longer than SQLite takes to run it. */
export function precompile<Row, Values extends (string | number)[]>(
  build: (db: Reader, ...values: Values) => Compilable<Row>,
): (db: Reader, ...values: Values) => Promise<Row[]> {
  const compiled = new WeakMap<Reader, CompiledQuery<Row>>();
  return async (db, ...values) => {
    let query = compiled.get(db);
    if (!query)
      compiled.set(db, (query = build(db, ...(values.map((_, index) => new Place(index)) as never)).compile()));
    const parameters = query.parameters.map((value) => (value instanceof Place ? values[value.index] : value));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** Stands for an argument while the query is compiled. */
class Place {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}
