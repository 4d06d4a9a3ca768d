// Times `ask` over a store of many sentences and while a manual is indexed, against a small idle store, and compares
// its first answers with those of an exact search.
//   node bench/search/scale.ts SET CROWD [--sentences N] [--questions N] [--data FOLDER] [--database URL]
// SET is a labelled set. CROWD is a folder of other manuals: each is ingested once, then published again as variants,
// since running the models over a million sentences takes half an hour. A --data folder is kept, and used again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ingestManuals, readManualsSet } from '@answergraph/cli';
import type { Client } from '@answergraph/client';
import { quote, searchHybrid } from '@answergraph/document-qa/testing';
import { temporaryFolder } from '@answergraph/e2e/processes';
import { startInProcess, type OpenStore } from './open-store.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sentences: { type: 'string', default: '1000000' },
    questions: { type: 'string', default: '200' },
    data: { type: 'string' },
    database: { type: 'string' },
  },
});
const [setFolder = '.', crowdFolder = '.'] = positionals;
const set = readManualsSet(setFolder);
const questions = set.questions.slice(0, Number(values.questions)).map(({ question }) => question);
const sku = 'bench';
const maxTries = 10;
const own = set.documents.map((file) => ({ ...file, skus: [sku] }));
const crowd = readdirSync(crowdFolder)
  .filter((name) => name !== 'SOURCE.md')
  .map((key) => ({ key, path: join(crowdFolder, key) }));

async function isEmpty(client: Client): Promise<boolean> {
  return (
    (await client.request<{ documents: { totalCount: number } }>('{ documents { totalCount } }')).documents
      .totalCount === 0
  );
}

async function fill({ client, manuals }: OpenStore): Promise<void> {
  await ingestManuals(client, [...own, ...crowd]);
  for (let number = 1, sentences = 0; sentences < Number(values.sentences); number++)
    for (const { key } of crowd) sentences += await manuals.addVariant(key, number);
}

async function timeAsk(client: Client, question: string, sku?: string): Promise<number> {
  const start = performance.now();
  await client.request(
    'query ($input: AskInput!) { ask(input: $input) { outcome answers { text confidence citation { headings } } } }',
    { input: { question, sku } },
  );
  return performance.now() - start;
}

function percentiles(millis: readonly number[]): { p50: number; p95: number } {
  const sorted = millis.toSorted((one, other) => one - other);
  const at = (share: number): number => Number(sorted[Math.floor(share * sorted.length)]?.toFixed(1));
  return { p50: at(0.5), p95: at(0.95) };
}

await using cleanUp = new AsyncDisposableStack();
const openStore = await startInProcess(cleanUp, values.data ?? temporaryFolder(cleanUp), values.database);
const [small, large] = [await openStore('small'), await openStore('large')];
if (await isEmpty(small.client)) await ingestManuals(small.client, own);
if (await isEmpty(large.client)) await fill(large);
// The gateway may give up while the manuals are still being read; the reading goes on.
for (let tries = 1; ; tries++) {
  const failure = await timeAsk(large.client, 'Hello?').then(
    () => undefined,
    (error: unknown) => error,
  );
  if (!failure) break;
  if (tries === maxTries) throw failure;
}
console.log(`Memory: ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB`);

// Taking turns, the three meet the same noise.
const millis = {
  small: [] as number[],
  large: [] as number[],
  'large, with sku': [] as number[],
  indexing: [] as number[],
};
for (const question of questions) {
  millis.small.push(await timeAsk(small.client, question));
  millis.large.push(await timeAsk(large.client, question));
  millis['large, with sku'].push(await timeAsk(large.client, question, sku));
}

const { client: indexer } = await openStore(`indexing ${Date.now()}`);
const text = crowd.map(({ path }) => readFileSync(path, 'utf8')).join('\n\n');
const job = await indexer.ingestDocument({ key: 'all', file: new File([text], 'all.md') });
const indexing = { isDone: false };
const indexed = indexer.waitForIngestion(job).finally(() => (indexing.isDone = true));
for (let at = 0; !indexing.isDone; at++)
  millis.indexing.push(await timeAsk(small.client, questions[at % questions.length] ?? ''));
await indexed;

const base = percentiles(millis.small).p95;
console.table(
  Object.entries(millis).map(([name, times]) => {
    const { p50, p95 } = percentiles(times);
    return { name, asked: times.length, p50, p95, 'p95 ×': Number((p95 / base).toFixed(2)) };
  }),
);

// The inside of the search reads a second copy of the manuals, so it comes last.
let same = 0;
for (const question of questions) {
  const search = await large.manuals.search(question);
  const [[usual], [exact]] = [await searchHybrid(search, 1), await searchHybrid({ ...search, compared: Infinity }, 1)];
  if (quote(usual?.quoted ?? []) === quote(exact?.quoted ?? [])) same++;
}
console.log(`The exact search's first answer, without sku: ${same} of ${questions.length}`);
