import { hasVariant } from '../catalogue/variant.ts';
import { collectByGroup, type Group, type InGroup } from '../graph/by-model.ts';
import { everyModel, itemKey } from '../graph/fact.ts';
import { factsAbout } from '../graph/read-facts.ts';
import type { Reader } from '../tables.ts';
import { about, type Compatibility } from '../verdict/compatibility.ts';
import { gistOf, saysItFits } from '../verdict/finding.ts';
import type { Inquiry } from '../verdict/inquiry.ts';
import { judge } from '../verdict/judge.ts';
import { findingsByRun } from '../verdict/runs.ts';

/**
 * The items that a product's own facts say yes to, each with its verdict. Years in dispute are left out; a model that
 * fits but for one version is listed as NEEDS_DETAIL.
 */
export function itemsThatFit(
  db: Reader,
  asker: Omit<Inquiry, 'items'>,
  sku: string,
  { after, limit }: { readonly after: InGroup | undefined; readonly limit: number },
): Promise<(Compatibility & InGroup)[]> {
  const { caller, catalogue } = asker;
  const modelsAfter = ({ modelKey }: Group, most: number): Promise<Group[]> =>
    db
      .selectFrom('facts')
      .select(['sku', 'modelKey'])
      .distinct()
      .where('storeId', '=', caller.storeId)
      .where('sku', '=', sku)
      .where('modelKey', '>', modelKey)
      .orderBy('modelKey')
      .limit(most)
      .execute();
  return collectByGroup(limit, after, modelsAfter, async ({ modelKey }) => {
    const facts = await factsAbout(db, caller.storeId, [sku], [modelKey, everyModel]);
    const offered = facts.flatMap(({ type, item, lastYear }) =>
      item && type !== 'NONE' && !hasVariant(item) ? { ...item, yearTo: lastYear } : [],
    );
    return findingsByRun(offered, (item) => judge(catalogue, item, facts), gistOf)
      .filter(({ finding }) => saysItFits(finding) || finding.verdict === 'NEEDS_DETAIL')
      .map(({ item, finding }) => ({
        ...about({ ...asker, items: [item] }, sku, finding, item),
        modelKey,
        key: itemKey(item),
      }));
  });
}
