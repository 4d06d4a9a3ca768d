import { nameKey, type Item } from '@answergraph/domains';
import { sql } from 'kysely';
import { modelKeyOf } from '../graph/fact.ts';
import { eachYear } from '../graph/years.ts';
import type { Reader } from '../tables.ts';
import { selectOffers } from './offers.ts';

export interface MenuEntry {
  readonly key: string;
  readonly name: string;
}

export interface Window {
  readonly after: string;
  readonly limit: number;
}

/** The models that some active product is said to fit. */
function selectModels(db: Reader, storeId: string, domain: string) {
  const offers = selectOffers(db, storeId)
    .select('facts.position')
    .where('facts.domain', '=', domain)
    .where('facts.modelKey', '=', sql.ref<string>('namedModels.modelKey'))
    .where((row) => row.fn.coalesce('facts.brand', row.val('')), '=', sql.ref<string>('namedModels.brand'));
  return (
    db
      .selectFrom('namedModels')
      .where('storeId', '=', storeId)
      .where('domain', '=', domain)
      // PostgreSQL would turn `exists` into a join that reads every fact.
      .where(offers.limit(1), 'is not', null)
  );
}

export function brandsOffered(
  db: Reader,
  storeId: string,
  domain: string,
  { after, limit }: Window,
): Promise<MenuEntry[]> {
  return selectModels(db, storeId, domain)
    .select(({ fn }) => ['brandKey as key', fn.min('brand').as('name')])
    .where('brandKey', '>', after)
    .groupBy('brandKey')
    .orderBy('brandKey')
    .limit(limit)
    .execute();
}

export function modelsOffered(
  db: Reader,
  storeId: string,
  { domain, brand }: Pick<Item, 'domain' | 'brand'>,
  { after, limit }: Window,
): Promise<MenuEntry[]> {
  const models = selectModels(db, storeId, domain);
  return (brand === undefined ? models : models.where('brandKey', '=', nameKey(brand)))
    .select(({ fn }) => ['modelKey as key', fn.min('model').as('name')])
    .where('modelKey', '>', after)
    .groupBy('modelKey')
    .orderBy('modelKey')
    .limit(limit)
    .execute();
}

/** Latest first. */
export async function yearsOffered(db: Reader, storeId: string, item: Item): Promise<number[]> {
  const ranges = await selectOffers(db, storeId)
    .select(['facts.brand', 'facts.yearFrom', 'facts.lastYear'])
    .distinct()
    .where('facts.domain', '=', item.domain)
    .where('facts.modelKey', '=', modelKeyOf(item))
    .execute();
  const years = ranges
    .filter(({ brand }) => brand === null || item.brand === undefined || nameKey(brand) === nameKey(item.brand))
    .flatMap(({ yearFrom: from, lastYear: to }) => (from === null || to === null ? [] : eachYear({ from, to })));
  return [...new Set(years)].sort((a, b) => b - a);
}
