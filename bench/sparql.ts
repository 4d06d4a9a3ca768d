// Times SPARQL and the RDF export at the fitment paper's size.
//   node bench/sparql.ts [--facts N] [--data FOLDER]
// --data keeps the imported facts for the next run.
import { parseArgs } from 'node:util';
import { median, waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { upsertProducts } from '@answergraph/e2e/fitment';
import { Server, temporaryFolder } from '@answergraph/e2e/processes';
import { paperSize, shopWith } from './fitment/data-folder.ts';
import type { Fit } from './fitment/parts-catalogue.ts';

const { values } = parseArgs({
  options: { facts: { type: 'string', default: String(paperSize) }, data: { type: 'string' } },
});
await using cleanUp = new AsyncDisposableStack();
const { data, partnerKey: key, sample } = await shopWith(values.data ?? temporaryFolder(cleanUp), Number(values.facts));
const url = await cleanUp.use(new Server(['serve', '--data', data, '--port', '0'])).url;
await waitUntilReady(url);

/** Reads the whole reply, and gives how long that took. */
async function millisOf(path: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url + path, { headers: { authorization: `Bearer ${key}` } });
  if (!response.ok) throw new Error(await response.text());
  await response.body?.pipeTo(new WritableStream());
  return performance.now() - start;
}

function lookUp({ sku, model, year }: Fit): Promise<number> {
  const query = `PREFIX ag: <urn:answergraph:fitment#> SELECT ?fact ?kind {
    ?car a ag:Car ; ag:model "${model}" ; ag:year ${year} . ?fact a ?kind ; ag:compatibleWith ?car .
    ?product a ag:Product ; ag:hasCompatibility ?fact ; ag:sku "${sku}" }`;
  return millisOf(`/sparql?${new URLSearchParams({ query }).toString()}`);
}

const exports = {
  'export as Turtle': await millisOf('/fitment/graph.ttl'),
  'export as N-Triples': await millisOf('/fitment/graph.nt'),
};
const loading = await millisOf('/sparql?query=ASK{}');
const fits = sample.filter((_, index) => index % Math.ceil(sample.length / 300) === 0);
const lookUps: number[] = [];
for (const fit of fits) lookUps.push(await lookUp(fit));
const afterWrites: number[] = [];
for (const fit of fits.slice(0, 20)) {
  await upsertProducts(new Client({ url, key }), [{ sku: fit.sku, category: `Category ${Date.now()}` }]);
  afterWrites.push(await lookUp(fit));
}

const millis = {
  ...exports,
  'first query': loading,
  'look-up, median': median(lookUps),
  'look-up after a write, median': median(afterWrites),
};
console.table(
  Object.fromEntries(Object.entries(millis).map(([name, value]) => [name, { ms: Number(value.toFixed(1)) }])),
);
