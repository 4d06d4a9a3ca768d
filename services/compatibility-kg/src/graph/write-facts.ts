import { inBatches, inInsertBatches, recordChanges } from '@answergraph/database';
import { nameKey } from '@answergraph/domains';
import type { Insertable } from 'kysely';
import type { Reader, Tables, Writer } from '../tables.ts';
import { lastYearOf, modelKeyOf, type Claim, type Origin } from './fact.ts';
import { afterWithdrawals, type Withdrawal } from './withdrawal.ts';

export interface Sourced {
  readonly origin: Origin;
  readonly claim: Claim;
}

/**
 * Writes claims as facts, less what was retracted, and gives what was written. The store must be locked, so that no
 * ruling comes between the reading and the writing.
 */
export async function addFacts(trx: Writer, storeId: string, claims: readonly Sourced[]): Promise<Sourced[]> {
  const skus = claims.map(({ claim }) => claim.sku);
  const withdrawals = Map.groupBy(await withdrawalsOf(trx, storeId, skus), ({ claim }) => claim.sku);
  const standing = claims.flatMap((sourced) => {
    const { origin, claim } = sourced;
    const withdrawn = withdrawals.get(claim.sku);
    return withdrawn ? afterWithdrawals(claim, origin, withdrawn).map((part) => ({ origin, claim: part })) : sourced;
  });
  await insertFacts(trx, storeId, standing);
  return standing;
}

/** Writes claims whatever was retracted before, as befits a person's later word. */
export async function insertFacts(trx: Writer, storeId: string, claims: readonly Sourced[]): Promise<void> {
  const rows = claims.map(toRow);
  for (const batch of inInsertBatches(rows)) await trx.insertInto('facts').values(batch).execute();
  await noteModels(trx, storeId, rows);
}

/** Deletes origins with their facts, and gives the SKUs that had any. For conversations and entries, which have few. */
export async function deleteOrigins(trx: Writer, storeId: string, ids: readonly number[]): Promise<string[]> {
  const skus: string[] = [];
  for (const batch of inBatches(ids, 1_000)) {
    const facts = trx.deleteFrom('facts').where('originId', 'in', batch);
    skus.push(...(await facts.returning('sku').execute()).map(({ sku }) => sku));
    await trx.deleteFrom('origins').where('storeId', '=', storeId).where('id', 'in', batch).execute();
  }
  return skus;
}

export async function recordFactChanges(trx: Writer, storeId: string, skus: readonly string[]): Promise<void> {
  const changes = [...new Set(skus)].map((subject) => ({ kind: 'facts.changed', subject }));
  await recordChanges(trx, storeId, changes);
}

export async function withdrawalsOf(db: Reader, storeId: string, skus: readonly string[]): Promise<Withdrawal[]> {
  const withdrawals: Withdrawal[] = [];
  for (const batch of inBatches([...new Set(skus)], 1_000)) {
    const rows = await db
      .selectFrom('rulings')
      .select('withdrawn')
      .where('storeId', '=', storeId)
      .where('sku', 'in', batch)
      .execute();
    for (const row of rows) withdrawals.push(...(JSON.parse(row.withdrawn) as Withdrawal[]));
  }
  return withdrawals;
}

type FactRow = Insertable<Tables['facts']>;

function toRow({ origin, claim: { sku, type, item, condition, line } }: Sourced): FactRow {
  const attributes = Object.entries(item?.attributes ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    storeId: origin.storeId,
    originId: origin.id,
    sku,
    type,
    modelKey: modelKeyOf(item),
    domain: item?.domain ?? null,
    brand: item?.brand ?? null,
    model: item?.model ?? null,
    yearFrom: item?.yearFrom ?? null,
    yearTo: item?.yearTo ?? null,
    lastYear: lastYearOf(item, origin.statedAt) ?? null,
    attributes: attributes.length > 0 ? JSON.stringify(Object.fromEntries(attributes)) : null,
    condition: condition ?? null,
    line: line ?? null,
  };
}

async function noteModels(trx: Writer, storeId: string, rows: readonly FactRow[]): Promise<void> {
  const models = new Map<string, Tables['namedModels']>();
  for (const { domain, brand, model, modelKey } of rows) {
    const key = `${domain} ${brand} ${modelKey}`;
    if (!domain || !model || models.has(key)) continue;
    models.set(key, { storeId, domain, brandKey: nameKey(brand ?? ''), modelKey, brand: brand ?? '', model });
  }
  for (const batch of inInsertBatches([...models.values()])) {
    await trx
      .insertInto('namedModels')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
