import { setImmediate } from 'node:timers/promises';
import { readPage, type Caller, type Page, type PageArguments } from '@answergraph/service';
import { z } from 'zod';
import type { Graph } from '../graph.ts';
import { itemKey } from '../graph/fact.ts';
import type { Reader } from '../tables.ts';
import { suggestionsFor, type Suggestion } from './suggest.ts';

/** A product's suggestions that were asked about equally often. */
interface Group {
  readonly timesAsked: number;
  readonly sku: string;
}

/** A suggestion at its place in the list or, without one, the place where a page stopped looking. */
interface Entry extends Group {
  readonly key: string;
  readonly suggestion?: Suggestion;
}

const order = {
  position: z.object({ timesAsked: z.int(), sku: z.string(), key: z.string() }),
  positionOf: ({ timesAsked, sku, key }: Entry): Entry => ({ timesAsked, sku, key }),
};

const maxGroupsPerPage = 100;
const start: Group = { timesAsked: Number.MAX_SAFE_INTEGER, sku: '' };
/** Sorts after every key, since those start with a digit. */
const endOfGroup = 'end';

export async function listSuggestions(
  { database, catalogues, openQuestions }: Graph,
  caller: Caller,
  { sku, ...page }: PageArguments & { readonly sku?: string | null | undefined },
): Promise<Page<Suggestion>> {
  const [db, { storeId }] = [database.query, caller];
  const catalogue = await catalogues.recent(caller);
  await openQuestions.save();
  const bySku = new Map<string, Suggestion[]>();
  const entriesOf = async (group: Group): Promise<Entry[]> => {
    const suggestions = bySku.get(group.sku) ?? (await suggestionsFor(db, catalogue, storeId, group.sku));
    bySku.set(group.sku, suggestions);
    return suggestions
      .filter(({ timesAsked }) => timesAsked === group.timesAsked)
      .map((suggestion) => ({
        ...group,
        suggestion,
        key: `${(1 - suggestion.score).toFixed(6)} ${itemKey(suggestion.item)}`,
      }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  };

  let isCutShort = false;
  const { nodes, pageInfo } = await readPage<Entry, Entry>(page, order, async (limit, after) => {
    const entries = after ? (await entriesOf(after)).filter(({ key }) => key > after.key) : [];
    let group: Group | undefined = after ?? start;
    for (let looked = 0; entries.length < limit && (group = await groupAfter(db, storeId, sku, group));) {
      entries.push(...(await entriesOf(group)));
      await setImmediate();
      isCutShort = ++looked === maxGroupsPerPage;
      if (isCutShort) return [...entries, { ...group, key: endOfGroup }];
    }
    return entries;
  });
  return {
    nodes: nodes.flatMap(({ suggestion }) => suggestion ?? []),
    pageInfo: { ...pageInfo, hasNextPage: pageInfo.hasNextPage || isCutShort },
  };
}

async function groupAfter(
  db: Reader,
  storeId: string,
  only: string | null | undefined,
  after: Group,
): Promise<Group | undefined> {
  if (after.timesAsked > 0) {
    const all = db.selectFrom('openQuestions').select(['times as timesAsked', 'sku']).where('storeId', '=', storeId);
    const asked = (only == null ? all : all.where('sku', '=', only)).orderBy('times', 'desc').orderBy('sku').limit(1);
    const next =
      (await asked.where('times', '=', after.timesAsked).where('sku', '>', after.sku).executeTakeFirst()) ??
      (await asked.where('times', '<', after.timesAsked).executeTakeFirst());
    if (next) return next;
  }
  const products = db
    .selectFrom('facts')
    .select('sku')
    .where('storeId', '=', storeId)
    .where('sku', '>', after.timesAsked > 0 ? '' : after.sku);
  const next = await (only == null ? products : products.where('sku', '=', only))
    .orderBy('sku')
    .limit(1)
    .executeTakeFirst();
  return next && { timesAsked: 0, sku: next.sku };
}
