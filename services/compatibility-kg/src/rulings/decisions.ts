import { lockStore } from '@answergraph/database';
import type { Catalogue } from '@answergraph/domains';
import { checkName, Fault, type Caller } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { idOf, type Fact } from '../graph/fact.ts';
import { findFact } from '../graph/read-facts.ts';
import { withYears, yearsOf } from '../graph/years.ts';
import type { Reader, Writer } from '../tables.ts';
import { isNarrower } from '../verdict/coverage.ts';
import type { Conflict } from './conflicts.ts';
import { checkText, readFact, type FactInput } from './fact-input.ts';
import { findConflict } from './read-rulings.ts';
import { rule, withdrawalOf, type Decision, type Outcome } from './rule.ts';

interface Noted {
  readonly note?: string | null | undefined;
}

export async function enterFact(
  graph: Graph,
  caller: Caller,
  input: Noted & { readonly sku: string; readonly fact: FactInput },
): Promise<Outcome> {
  const sku = checkName(input.sku, ['input', 'sku']);
  const claim = await readFact(graph, caller, input.fact, ['input', 'fact']);
  return ruleOn(graph, caller, input, () => ({ sku, action: 'ENTERED', entered: { ...claim, sku } }));
}

export function retractFact(graph: Graph, caller: Caller, input: Noted & { readonly id: string }): Promise<Outcome> {
  return ruleOn(graph, caller, input, async (trx) => {
    const fact = await requireFact(trx, caller, input.id);
    return { sku: fact.sku, action: 'RETRACTED', withdrawn: withdrawalOf(fact) };
  });
}

export async function correctFact(
  graph: Graph,
  caller: Caller,
  input: Noted & { readonly id: string; readonly fact: FactInput },
): Promise<Outcome> {
  // A forgotten item must not turn one car into every car.
  const { item } = await requireFact(graph.database.query, caller, input.id);
  if (item && !input.fact.item) {
    throw new Fault('INVALID_INPUT', 'Give the whole corrected fact, with its item.', {
      field: ['input', 'fact', 'item'],
    });
  }
  const claim = await readFact(graph, caller, input.fact, ['input', 'fact']);
  return ruleOn(graph, caller, input, async (trx) => {
    const fact = await requireFact(trx, caller, input.id);
    const { sku } = fact;
    return { sku, action: 'CORRECTED', withdrawn: withdrawalOf(fact), entered: { ...claim, sku } };
  });
}

export async function settleConflict(
  graph: Graph,
  caller: Caller,
  input: Noted & { readonly id: string; readonly keep: string },
): Promise<Outcome> {
  const catalogue = await graph.catalogues.recent(caller);
  return ruleOn(graph, caller, input, async (trx) => {
    const conflict = await findConflict(trx, catalogue, caller.storeId, input.id);
    if (!conflict) throw notFound('No such conflict. It may have been settled, or its facts may have changed.', 'id');
    const kept = conflict.facts.find((fact) => idOf(fact) === input.keep);
    if (!kept) throw notFound("`keep` is not the id of one of the conflict's facts.", 'keep');
    return settlement(catalogue, conflict, kept);
  });
}

/**
 * Enters what the kept fact says for the item in dispute, and takes only that item from the other side: their other
 * years stay, and so does a wider no, to which the entered fact is an exception.
 */
export function settlement(catalogue: Catalogue, { sku, item, facts }: Conflict, { type, condition }: Fact): Decision {
  const withdrawn = facts
    .filter((fact) => (fact.type === 'NONE') !== (type === 'NONE') && !isNarrower(catalogue, item, fact.item))
    .flatMap((fact) => withdrawalOf({ ...fact, item: fact.item && withYears(fact.item, yearsOf(item)) }));
  return { sku, action: 'SETTLED', withdrawn, entered: { sku, type, item, condition } };
}

function ruleOn(
  { database }: Graph,
  { storeId }: Caller,
  input: Noted,
  decide: (trx: Writer) => Decision | Promise<Decision>,
): Promise<Outcome> {
  const note = checkText(input.note, ['input', 'note']);
  return database.write(async (trx) => {
    await lockStore(trx, storeId);
    return rule(trx, storeId, { ...(await decide(trx)), note });
  });
}

async function requireFact(db: Reader, { storeId }: Caller, id: string): Promise<Fact> {
  const fact = await findFact(db, storeId, id);
  if (fact) return fact;
  throw notFound("The store has no such fact. To overrule a shared fact, enter one of the store's own.", 'id');
}

function notFound(message: string, name: string): Fault {
  return new Fault('NOT_FOUND', message, { field: ['input', name] });
}
