import { nameKey } from '@answergraph/domains';
import { itemKey, type Claim } from '../graph/fact.ts';
import { commonYears, yearsOf, type Years } from '../graph/years.ts';
import type { Statement } from './reading/statements.ts';

/** One for all the statements that say the same, of whichever product. */
interface Entry {
  readonly years: Years;
}

/** What a list has said so far. Products share their statements, so a fact costs one slot of a map. */
export class Ledger {
  readonly #entriesByItem = new Map<string, Map<string, Entry>>();
  readonly #entryOfStatement = new WeakMap<Statement, Entry>();
  readonly #linesBySku = new Map<string, Map<Entry, number>>();

  /** Enters a statement, or gives the line that made it before. */
  enter(sku: string, statement: Statement, line: number): number | undefined {
    const entry = this.#entryOfStatement.get(statement) ?? this.#entryOf(statement);
    const lines = this.#linesBySku.get(sku) ?? new Map<Entry, number>();
    this.#linesBySku.set(sku, lines);
    const earlier = lines.get(entry);
    if (earlier === undefined) lines.set(entry, line);
    return earlier;
  }

  /** Whether the list speaks of a claim's product and item in any of its years. A fact that was only changed is not dropped. */
  covers(claim: Claim): boolean {
    const lines = this.#linesBySku.get(claim.sku);
    const entries = this.#entriesByItem.get(keyWithoutYears(claim));
    const years = yearsOf(claim.item);
    return entries?.values().some((entry) => lines?.has(entry) && commonYears(entry.years, years)) ?? false;
  }

  #entryOf(statement: Statement): Entry {
    const item = keyWithoutYears(statement);
    const entries = this.#entriesByItem.get(item) ?? new Map<string, Entry>();
    const years = yearsOf(statement.item);
    const key = `${statement.type} ${years.from} ${years.to} ${nameKey(statement.condition ?? '')}`;
    const entry = entries.get(key) ?? { years };
    this.#entriesByItem.set(item, entries.set(key, entry));
    this.#entryOfStatement.set(statement, entry);
    return entry;
  }
}

function keyWithoutYears({ item }: Statement): string {
  return item ? itemKey({ ...item, yearFrom: undefined, yearTo: undefined }) : '';
}
