import { nameKey } from '@answergraph/domains';
import { itemKey, type Claim } from '../graph/fact.ts';
import { commonYears, yearsOf, type Years } from '../graph/years.ts';
import { Memo } from './reading/memo.ts';
import type { Statement } from './reading/statements.ts';

/** Above the number of statements in the largest list, so that a product's number and a statement's make one. */
const statementSpace = 2 ** 24;

/** What a list has said so far. Products and statements are numbered, so a fact costs one slot of a map. */
export class Ledger {
  readonly #itemKeys = new Memo<string>();
  readonly #conditionKeys = new Memo<string>();
  /** What a statement says apart from its item. */
  readonly #sayings = new Map<string, { readonly years: Years }>();
  readonly #statementsByItem = new Map<string, Map<{ readonly years: Years }, number>>();
  #statementCount = 0;
  readonly #products = new Map<string, number>();
  readonly #lines = new Map<number, number>();

  /** Enters a statement, or gives the line that made it before. */
  enter(sku: string, statement: Statement, line: number): number | undefined {
    const product = obtain(this.#products, sku, () => this.#products.size);
    const slot = product * statementSpace + this.#numberOf(statement);
    const earlier = this.#lines.get(slot);
    if (earlier === undefined) this.#lines.set(slot, line);
    return earlier;
  }

  /** Whether the list speaks of a claim's product and item in any of its years. A fact that was only changed is not dropped. */
  covers(claim: Claim): boolean {
    const product = this.#products.get(claim.sku);
    if (product === undefined) return false;
    const years = yearsOf(claim.item);
    for (const [saying, statement] of this.#statementsByItem.get(this.#keyWithoutYears(claim)) ?? [])
      if (commonYears(saying.years, years) && this.#lines.has(product * statementSpace + statement)) return true;
    return false;
  }

  #numberOf(statement: Statement): number {
    const { type, item, condition = '' } = statement;
    const years = yearsOf(item);
    const conditionKey = condition && this.#conditionKeys.of([condition], () => nameKey(condition));
    const saying = obtain(this.#sayings, `${type} ${years.from} ${years.to} ${conditionKey}`, () => ({ years }));
    const statements = obtain(this.#statementsByItem, this.#keyWithoutYears(statement), () => new Map());
    return obtain(statements, saying, () => this.#statementCount++);
  }

  #keyWithoutYears({ item }: Statement): string {
    if (!item) return '';
    const { domain, brand, model, attributes } = item;
    const ofModel = this.#itemKeys.of([domain, brand, model], () => itemKey({ domain, brand, model, attributes: {} }));
    return (
      ofModel + this.#itemKeys.of([JSON.stringify(attributes)], () => itemKey({ domain: '', model: '', attributes }))
    );
  }
}

function obtain<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = create();
  map.set(key, value);
  return value;
}
