import { LRUCache } from 'lru-cache';

type Part = string | boolean | undefined;

/** Remembers readings by the cells that they came from: a long list repeats its names, years and notes. */
export class Memo<Value> {
  readonly #values = new LRUCache<string, { value: Value }>({
    max: 20_000,
    maxSize: 2_000_000,
    sizeCalculation: (_, key) => key.length + 1,
  });

  /** No cell holds a NUL, so it can part them. */
  of(parts: readonly Part[], read: () => Value): Value {
    const key = parts.join('\0');
    const known = this.#values.get(key);
    if (known) return known.value;
    const value = read();
    this.#values.set(key, { value });
    return value;
  }
}
