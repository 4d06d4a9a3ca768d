import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { cleanText, Fault, type Caller, type Route } from '@answergraph/service';
import { csvFileStart, formatCsv } from '@answergraph/tables';
import type { Graph } from '../graph.ts';
import { modelKeyOf, type Fact, type Origin } from '../graph/fact.ts';
import { liveListVersion } from '../graph/list-versions.ts';
import { factsOfOrigin, selectFacts, toFact } from '../graph/read-facts.ts';
import { productsBySku } from '../products/read-products.ts';
import type { Reader } from '../tables.ts';
import { selectLists } from './lists.ts';

const factsPerQuery = 1_000;
const ownColumns = ['trim', 'engine', 'body', 'position'];
const header = [
  'sku',
  'title',
  'verdict',
  'universal',
  'domain',
  'make',
  'model',
  'year from',
  'year to',
  ...ownColumns,
  'attributes',
  'condition',
  'source',
  'list',
  'stated at',
];

/** The store's own facts, or with `?list=KEY` those of one list, as a list that can be imported again. */
export function exportRoute(graph: Graph): Route {
  return {
    method: 'GET',
    path: '/fitment/facts.csv',
    role: 'PARTNER',
    async handle(request, response, caller) {
      const key = new URLSearchParams(request.url?.replace(/^[^?]*/, '')).get('list');
      const db = graph.database.query;
      const list = key === null ? undefined : await liveListVersion(db, caller.storeId, cleanText(key));
      if (key !== null && !list) throw new Fault('NOT_FOUND', `There is no list "${key}".`);
      response.writeHead(200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': 'attachment; filename="facts.csv"',
      });
      await pipeline(csvOfFacts(db, caller, list), response);
    },
  };
}

async function* csvOfFacts(db: Reader, { storeId }: Caller, list: Origin | undefined): AsyncGenerator<string> {
  const versions = list ? [list] : await selectLists(db, storeId).execute();
  yield csvFileStart + formatCsv([header]);
  let last: Fact | undefined;
  do {
    const facts = await (list
      ? factsOfOrigin(db, list, last?.position ?? 0, factsPerQuery)
      : factsByProduct(db, storeId, last));
    const products = await productsBySku(
      db,
      storeId,
      facts.map(({ sku }) => sku),
    );
    yield formatCsv(facts.map((fact) => toCells(fact, products.get(fact.sku)?.title)));
    last = facts[factsPerQuery - 1];
    await setImmediate();
  } while (last);
  // Breaking off the download is the only way left to say that it may mix two versions.
  const live = new Set((await selectLists(db, storeId).execute()).map(({ id }) => id));
  if (versions.some(({ id }) => !live.has(id))) throw new Fault('CANCELLED', 'A list was replaced during the export.');
}

async function factsByProduct(db: Reader, storeId: string, last: Fact | undefined): Promise<Fact[]> {
  const rows = await selectFacts(db, storeId)
    .where((row) =>
      row(
        row.refTuple('facts.sku', 'facts.modelKey', 'facts.position'),
        '>',
        row.tuple(last?.sku ?? '', modelKeyOf(last?.item), last?.position ?? 0),
      ),
    )
    .orderBy('facts.sku')
    .orderBy('facts.modelKey')
    .orderBy('facts.position')
    .limit(factsPerQuery)
    .execute();
  return rows.map(toFact);
}

function toCells({ sku, type, item, condition, origin, statedAt }: Fact, title: string | null | undefined): string[] {
  const others = Object.entries(item?.attributes ?? {}).filter(([name]) => !ownColumns.includes(name));
  return [
    sku,
    title,
    type,
    item ? '' : 'yes',
    item?.domain,
    item?.brand,
    item?.model,
    item?.yearFrom,
    item?.yearFrom === undefined ? '' : (item.yearTo ?? 'present'),
    ...ownColumns.map((name) => item?.attributes[name]),
    others.length > 0 ? JSON.stringify(Object.fromEntries(others)) : '',
    condition,
    origin?.source,
    origin?.source === 'LIST' ? origin.key : '',
    new Date(statedAt).toISOString(),
  ].map((cell) => String(cell ?? ''));
}
