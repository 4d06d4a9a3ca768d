import { setImmediate } from 'node:timers/promises';
import type { Item } from '@answergraph/domains';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { everyModel, modelKeyOf } from '../graph/fact.ts';
import { reachesYears } from '../graph/read-facts.ts';
import { selectShared } from '../sharing/shared-facts.ts';
import type { Reader, Tables } from '../tables.ts';
import { lookUp, type Compatibility } from '../verdict/compatibility.ts';
import { saysItFits } from '../verdict/finding.ts';
import type { Inquiry } from '../verdict/inquiry.ts';
import { selectOffers } from './offers.ts';

interface Search {
  readonly inquiry: Inquiry;
  readonly item: Item;
  readonly categoryKey: string | undefined;
}

const candidatesPerQuery = 250;

/** The active products that fit the one item asked about, by SKU. SQL finds candidates, and each gets its full verdict. */
export async function productsThatFit(
  db: Reader,
  inquiry: Inquiry,
  categoryKey: string | undefined,
  { after, limit }: { readonly after: string; readonly limit: number },
): Promise<Compatibility[]> {
  const [item, ...others] = inquiry.items;
  if (!item || others.length > 0) return [];
  const found: Compatibility[] = [];
  // Most candidates fit, so the first query asks for no more than is needed.
  let most = Math.min(limit, candidatesPerQuery);
  for (let last = after; found.length < limit; most = candidatesPerQuery) {
    const skus = await candidatesAfter(db, { inquiry, item, categoryKey }, last, most);
    found.push(...(await lookUp(db, inquiry, skus)).filter(saysItFits));
    if (skus.length < most) break;
    last = skus.at(-1) ?? last;
    await setImmediate();
  }
  return found.slice(0, limit);
}

async function candidatesAfter(db: Reader, search: Search, after: string, limit: number): Promise<string[]> {
  const { inquiry, item, categoryKey } = search;
  const { storeId } = inquiry.caller;
  const own = (modelKey: string): Promise<{ sku: string }[]> => {
    const query = selectOffers(db, storeId)
      .select('facts.sku')
      .distinct()
      .where('facts.modelKey', '=', modelKey)
      .where('facts.sku', '>', after)
      .where((row) => reachesYear(row, item.yearFrom));
    const narrowed = categoryKey === undefined ? query : query.where('products.categoryKey', '=', categoryKey);
    return narrowed.orderBy('facts.sku').limit(limit).execute();
  };
  const shared = (): Promise<{ sku: string }[]> => {
    const query = selectShared(db, storeId)
      .select('own.sku')
      .distinct()
      .where('facts.modelKey', '=', modelKeyOf(item))
      .where('own.active', '=', 1)
      .where('own.sku', '>', after);
    const narrowed = categoryKey === undefined ? query : query.where('own.categoryKey', '=', categoryKey);
    return narrowed.orderBy('own.sku').limit(limit).execute();
  };
  const lists = await Promise.all([
    own(modelKeyOf(item)),
    own(everyModel),
    inquiry.settings.shareFacts ? shared() : [],
  ]);
  const skus = new Set(lists.flat().map(({ sku }) => sku));
  // In the order of their bytes, as both databases sort.
  return [...skus].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))).slice(0, limit);
}

function reachesYear(row: ExpressionBuilder<Tables, 'facts'>, year: number | undefined): Expression<SqlBool> {
  return year === undefined ? row('facts.yearFrom', 'is', null) : reachesYears(row, year, year);
}
