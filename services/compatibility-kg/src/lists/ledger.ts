import { nameKey } from '@answergraph/domains';
import { itemKey, type Claim } from '../graph/fact.ts';
import { commonYears, yearsOf, type Years } from '../graph/years.ts';
import { Memo } from './reading/memo.ts';
import type { Statement } from './reading/statements.ts';

/** Above twice the number of statements in the largest list, so that a product's number and a statement's make one. */
const statementSpace = 2 ** 24;
/** In place of a line, for a span of which a product's rows say only something other than a plain yes. */
const noLine = 0;

/** What a list has said so far. Products and statements are numbered, so a fact costs one slot of a map. */
export class Ledger {
  readonly #itemKeys = new Memo<string>();
  readonly #conditionKeys = new Memo<string>();
  readonly #years = new Map<string, Years>();
  /** A span is an item in some years. Its number is also that of the plain yes to it. */
  readonly #spansByItem = new Map<string, Map<Years, number>>();
  readonly #otherStatements = new Map<string, number>();
  #statementCount = 0;
  readonly #products = new Map<string, number>();
  readonly #lines = new Map<number, number>();

  /** Enters a statement, or gives the line that made it before. */
  enter(sku: string, statement: Statement, line: number): number | undefined {
    const product = obtain(this.#products, sku, () => this.#products.size);
    const [first, span] = [product * statementSpace, this.#spanOf(statement)];
    const slot = first + this.#numberOf(statement, span);
    const earlier = this.#lines.get(slot);
    if (earlier !== undefined && earlier !== noLine) return earlier;
    this.#lines.set(slot, line);
    obtain(this.#lines, first + span, () => noLine);
    return undefined;
  }

  /** Whether the list speaks of a claim's product and item in any of its years. A fact that was only changed is not dropped. */
  covers(claim: Claim): boolean {
    const product = this.#products.get(claim.sku);
    if (product === undefined) return false;
    const years = yearsOf(claim.item);
    for (const [spanYears, span] of this.#spansByItem.get(this.#keyWithoutYears(claim)) ?? [])
      if (commonYears(spanYears, years) && this.#lines.has(product * statementSpace + span)) return true;
    return false;
  }

  #spanOf(statement: Statement): number {
    const { from, to } = yearsOf(statement.item);
    const years = obtain(this.#years, `${from} ${to}`, () => ({ from, to }));
    const spans = obtain(this.#spansByItem, this.#keyWithoutYears(statement), () => new Map());
    return obtain(spans, years, () => this.#statementCount++);
  }

  #numberOf({ type, condition = '' }: Statement, span: number): number {
    const conditionKey = condition && this.#conditionKeys.of([condition], () => nameKey(condition));
    if (type === 'FULL' && !conditionKey) return span;
    return obtain(this.#otherStatements, `${span} ${type} ${conditionKey}`, () => this.#statementCount++);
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
