import { lockStore } from '@answergraph/database';
import { Fault, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { addressOf, itemKey, type CompatibilityType } from '../graph/fact.ts';
import { eachYear, inYear, yearsOf } from '../graph/years.ts';
import { checkCondition, checkText } from '../rulings/fact-input.ts';
import { rule, type Outcome } from '../rulings/rule.ts';
import type { Writer } from '../tables.ts';
import { suggestionsFor, type Suggestion } from './suggest.ts';

interface Confirmation {
  readonly id: string;
  readonly type?: CompatibilityType | undefined;
  readonly condition?: string | null | undefined;
  readonly note?: string | null | undefined;
}

export function confirmSuggestion(graph: Graph, caller: Caller, input: Confirmation): Promise<Outcome> {
  const { type = 'FULL' } = input;
  const condition = checkCondition({ ...input, type }, ['input']);
  const note = checkText(input.note, ['input', 'note']);
  return decideOn(graph, caller, input.id, ['input', 'id'], (trx, { sku, item }) =>
    rule(trx, caller.storeId, { sku, action: 'ENTERED', note, entered: { sku, type, item, condition } }),
  );
}

export function dismissSuggestion(graph: Graph, caller: Caller, id: string): Promise<void> {
  return decideOn(graph, caller, id, ['id'], async (trx, { sku, item }) => {
    const years = item.yearFrom === undefined ? [item] : eachYear(yearsOf(item)).map((year) => inYear(item, year));
    const rows = years.map((year) => ({ storeId: caller.storeId, sku, itemKey: itemKey(year) }));
    await trx.insertInto('dismissedSuggestions').values(rows).execute();
  });
}

async function decideOn<Result>(
  { database, catalogues }: Graph,
  caller: Caller,
  id: string,
  field: readonly string[],
  decide: (trx: Writer, suggestion: Suggestion) => Promise<Result>,
): Promise<Result> {
  const catalogue = await catalogues.recent(caller);
  const sku = addressOf(id)?.sku;
  return database.write(async (trx) => {
    await lockStore(trx, caller.storeId);
    const suggestions = sku === undefined ? [] : await suggestionsFor(trx, catalogue, caller.storeId, sku);
    const suggestion = suggestions.find((each) => each.id === id);
    if (suggestion) return decide(trx, suggestion);
    throw new Fault('NOT_FOUND', 'No such suggestion. It may have been decided, or the facts may have changed.', {
      field,
    });
  });
}
