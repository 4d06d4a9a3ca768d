import { Verdict, type Item } from '@answergraph/contracts/compatibility/v1/compatibility';
import type { Caller } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import { nameOfItem, type Question } from '../questions/question.ts';
import type { Reader, Writer } from '../tables.ts';

export interface UnknownItem {
  readonly item: Item;
  readonly name: string;
  readonly asked: number;
  /** The one product that the list was limited to. */
  readonly sku: string | null | undefined;
}

/** The mark stays when a person answers without teaching a fact, since the next shopper will have to wait again. */
export async function noteUnknownItem(
  trx: Writer,
  { id, storeId, sku, parts }: Question,
  mayHaveOne: boolean,
): Promise<void> {
  if (mayHaveOne) await trx.deleteFrom('unknownItems').where('questionId', '=', id).execute();
  const item = parts.find(({ verdict }) => verdict === 'UNKNOWN')?.item;
  if (!item) return;
  await trx
    .insertInto('unknownItems')
    .values({ questionId: id, storeId, sku, name: nameOfItem(item), item: JSON.stringify(item) })
    .execute();
}

function selectMarks(db: Reader, storeId: string, sku: string | null | undefined) {
  const marks = db.selectFrom('unknownItems').where('storeId', '=', storeId);
  return sku == null ? marks : marks.where('sku', '=', sku);
}

/** Takes out the items that facts have come to cover. */
export async function recheckUnknownItems(desk: Desk, caller: Caller, ofSku: string | undefined): Promise<void> {
  const { storeId } = caller;
  for (const mark of await selectMarks(desk.database.query, storeId, ofSku)
    .select(['sku', 'item'])
    .distinct()
    .execute()) {
    const { yearFrom, yearTo: _, ...item } = JSON.parse(mark.item) as Item;
    const request = { sku: mark.sku, item: { ...item, year: yearFrom }, isRecheck: true };
    if ((await desk.fitment.checkCompatibility(caller, request)).verdict === Verdict.UNKNOWN) continue;
    await desk.database.query
      .deleteFrom('unknownItems')
      .where((row) => row.and({ storeId, ...mark }))
      .execute();
  }
}

export async function mostAskedItems(
  db: Reader,
  storeId: string,
  sku: string | null | undefined,
  limit: number,
): Promise<UnknownItem[]> {
  const marks = selectMarks(db, storeId, sku);
  const counts = await marks
    .select(({ fn }) => ['name', fn.countAll<number>().as('asked')])
    .groupBy('name')
    .orderBy('asked', 'desc')
    .orderBy('name')
    .limit(limit)
    .execute();
  const found = await Promise.all(
    counts.map(async ({ name, asked }) => {
      const mark = await marks.select('item').where('name', '=', name).limit(1).executeTakeFirst();
      return mark ? [{ name, asked, sku, item: { ...(JSON.parse(mark.item) as Item), attributes: {} } }] : [];
    }),
  );
  return found.flat();
}

export function productsAskedAbout(
  db: Reader,
  storeId: string,
  { name, sku }: UnknownItem,
  limit: number,
): Promise<{ sku: string }[]> {
  return selectMarks(db, storeId, sku)
    .select('sku')
    .where('name', '=', name)
    .groupBy('sku')
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy('sku')
    .limit(limit)
    .execute();
}
