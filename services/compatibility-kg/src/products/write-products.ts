import { inInsertBatches, recordChanges } from '@answergraph/database';
import { nameKey } from '@answergraph/domains';
import type { Writer } from '../tables.ts';
import { isWorldwide, toGtin14 } from './gtin.ts';
import type { ProductInput } from './product-input.ts';
import { productsBySku, type ProductRow } from './read-products.ts';
import { setUniversal } from './universal.ts';

const changeable = ['title', 'gtin', 'gtinKey', 'category', 'categoryKey', 'active'] as const;

/** Applies checked inputs in order. The store must be locked. */
export async function writeProducts(trx: Writer, storeId: string, inputs: readonly ProductInput[]): Promise<void> {
  const skus = inputs.map(({ sku }) => sku);
  const before = await productsBySku(trx, storeId, skus);
  const after = new Map(before);
  for (const input of inputs) after.set(input.sku, merge(storeId, after.get(input.sku), input));

  const changed = [...after.values()].filter((row) =>
    changeable.some((column) => before.get(row.sku)?.[column] !== row[column]),
  );
  for (const batch of inInsertBatches(changed)) {
    await trx
      .insertInto('products')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['storeId', 'sku'])
          .doUpdateSet((row) => Object.fromEntries(changeable.map((name) => [name, row.ref(`excluded.${name}`)]))),
      )
      .execute();
  }
  await recordChanges(
    trx,
    storeId,
    changed.map(({ sku }) => ({ kind: 'product.changed', subject: sku })),
  );
  const universal = inputs.flatMap(({ sku, universal }) => (universal == null ? [] : [[sku, universal] as const]));
  await setUniversal(trx, storeId, new Map(universal));
}

function merge(storeId: string, row: ProductRow | undefined, input: ProductInput): ProductRow {
  const { sku, title = row?.title ?? null, gtin = row?.gtin ?? null, category = row?.category ?? null } = input;
  const gtin14 = gtin === null ? undefined : toGtin14(gtin);
  return {
    storeId,
    sku,
    title,
    gtin,
    gtinKey: gtin14 && isWorldwide(gtin14) ? gtin14 : null,
    category,
    categoryKey: category === null ? null : nameKey(category),
    active: (input.active ?? row?.active !== 0) ? 1 : 0,
  };
}
