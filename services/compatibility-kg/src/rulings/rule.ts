import { randomUUID } from 'node:crypto';
import { modelKeyOf, type Claim, type Fact } from '../graph/fact.ts';
import { factsOfOrigin, selectAnyFacts, toFact } from '../graph/read-facts.ts';
import { originColumns } from '../graph/tables.ts';
import { afterWithdrawals, type Withdrawal } from '../graph/withdrawal.ts';
import { addFacts, recordFactChanges } from '../graph/write-facts.ts';
import type { Writer } from '../tables.ts';
import type { RulingAction } from './tables.ts';

/** What a person decided about a product's facts. */
export interface Decision {
  readonly sku: string;
  readonly action: RulingAction;
  readonly note?: string | undefined;
  /** The pair whose reading it corrects. */
  readonly pairKey?: string | undefined;
  readonly withdrawn?: readonly Withdrawal[];
  readonly entered?: Claim | undefined;
}

export interface Ruling extends Decision {
  readonly position: number;
  readonly at: number;
  readonly withdrawn: readonly Withdrawal[];
}

export interface Outcome {
  readonly ruling: Ruling;
  /** The fact that was entered. */
  readonly fact: Fact | undefined;
}

/** None for a shared fact, which is another store's to withdraw. */
export function withdrawalOf({ origin, sku, type, item, condition }: Fact): Withdrawal[] {
  return origin ? [{ source: origin.source, key: origin.key, claim: { sku, type, item, condition } }] : [];
}

/** Writes a decision into the history and applies it. The store must be locked. */
export async function rule(trx: Writer, storeId: string, decision: Decision): Promise<Outcome> {
  const ruling = await addToHistory(trx, storeId, decision);
  const { sku, withdrawn, entered, at } = ruling;
  if (withdrawn.length > 0) await withdraw(trx, storeId, sku, withdrawn);
  const fact = entered && (await enter(trx, storeId, entered, at));
  await recordFactChanges(trx, storeId, [sku]);
  return { ruling, fact };
}

export async function addToHistory(trx: Writer, storeId: string, decision: Decision): Promise<Ruling> {
  const { sku, action, note, withdrawn = [], entered } = decision;
  const at = Date.now();
  const { position } = await trx
    .insertInto('rulings')
    .values({
      storeId,
      sku,
      action,
      at,
      note: note ?? null,
      pairKey: decision.pairKey ?? null,
      withdrawn: JSON.stringify(withdrawn),
      entered: entered ? JSON.stringify(entered) : null,
    })
    .returning('position')
    .executeTakeFirstOrThrow();
  return { ...decision, withdrawn, position, at };
}

/** Also reaches a list version that is still being imported. */
async function withdraw(trx: Writer, storeId: string, sku: string, withdrawn: readonly Withdrawal[]): Promise<void> {
  const modelKeys = withdrawn.map(({ claim }) => modelKeyOf(claim.item));
  const rows = await selectAnyFacts(trx, storeId)
    .where('facts.sku', '=', sku)
    .where('facts.modelKey', 'in', [...new Set(modelKeys)])
    .execute();
  for (const fact of rows.map(toFact)) {
    const { origin, position } = fact;
    if (!origin || afterWithdrawals(fact, origin, withdrawn).includes(fact)) continue;
    await trx.deleteFrom('facts').where('storeId', '=', storeId).where('position', '=', position).execute();
    // Writing it again keeps only the years that the history leaves.
    await addFacts(trx, storeId, [{ origin, claim: fact }]);
  }
}

async function enter(trx: Writer, storeId: string, claim: Claim, statedAt: number): Promise<Fact | undefined> {
  const origin = await trx
    .insertInto('origins')
    .values({ storeId, source: 'ENTERED', key: randomUUID(), live: 1, statedAt })
    .returning(originColumns)
    .executeTakeFirstOrThrow();
  await addFacts(trx, storeId, [{ origin, claim }]);
  return (await factsOfOrigin(trx, origin, 0, 1))[0];
}
