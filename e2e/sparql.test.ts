import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import * as fc from 'fast-check';
import { SparqlEndpointFetcher } from 'fetch-sparql-endpoint';
import oxigraph from 'oxigraph';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  compatibility,
  enterFact,
  importList,
  retractFact,
  teach,
  upsertProducts,
  verdictOf,
} from './support/fitment.ts';
import { useSystem, type TestSystem } from './support/system.ts';

const examples = [
  ...readFileSync(new URL('../docs/sparql.md', import.meta.url), 'utf8').matchAll(/```sparql\n(.*?)```/gs),
].map(([, query]) => query!);
const ag = 'urn:answergraph:fitment#';
const prefix = `PREFIX ag: <${ag}>\n`;
const everything = 'CONSTRUCT WHERE { ?s ?p ?o }';

type Store = Awaited<ReturnType<typeof newStore>>;

async function newStore(system: TestSystem) {
  const name = randomUUID();
  const key = await system.keyOf(name, 'ADMIN');
  const send = (
    path: string,
    { headers, ...init }: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ) => fetch(system.url + path, { ...init, headers: { authorization: `Bearer ${key}`, ...headers } });
  const post = (query: string, accept = '*/*') =>
    send('/sparql', { method: 'POST', headers: { accept }, body: new URLSearchParams({ query }) });
  const select = async (query: string): Promise<Record<string, string>[]> => {
    const { results, errors } = (await (await post(query)).json()) as any;
    expect(errors).toBeUndefined();
    return results.bindings.map((row: any) =>
      Object.fromEntries(Object.entries<any>(row).map(([variable, { value }]) => [variable, value.replace(ag, '')])),
    );
  };
  return { name, key, client: new Client({ url: system.url, key }), send, post, select };
}

async function triplesOf(response: Response): Promise<string[]> {
  const format = response.headers.get('content-type')!.split(';')[0]!;
  // Through a store, which writes each date in one way.
  return new oxigraph.Store(oxigraph.parse(await response.text(), { format })).match().map(String).sort();
}

async function refusalOf(pending: Promise<Response>): Promise<string> {
  const response = await pending;
  return `${response.status} ${((await response.json()) as any).errors?.[0].message}`;
}

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`SPARQL on ${engine.name}`, () => {
    const system = useSystem(engine);
    let shop: Store;
    beforeAll(async () => {
      shop = await newStore(system);
      await upsertProducts(shop.client, [
        { sku: 'NEW-1', title: 'A "new" <part>\\ }' },
        { sku: 'OLD-1', active: false },
      ]);
      await importList(
        shop.client,
        'list',
        ['PAD-2,Gol,2010-2013,1.6', 'OLD-1,Gol,2012,', 'PAD-2,Uno,2010,'],
        'SKU,Model,Year,Engine',
      );
      await teach(shop.client, [
        { id: 'q1', product: { sku: 'PAD-1' }, question: 'Serve no Gol 2012?', answer: 'Serve sim.' },
      ]);
    });

    it('answers the examples of the manual', async () => {
      expect(await Promise.all(examples.map(shop.select))).toEqual([
        [{ fact: expect.any(String), kind: 'FullCompatibility', answer: 'Serve sim.' }],
        [{ sku: 'PAD-1' }, { sku: 'PAD-2', engine: '1.6' }],
        [
          { domain: 'Car', model: 'Gol', products: '3' },
          { domain: 'Car', model: 'Uno', products: '1' },
        ],
        [{ sku: 'NEW-1' }],
      ]);
    });

    it('sees each write at once, and holds exactly what the export does', async () => {
      const { client, select, post, send } = await newStore(system);
      const models = async () =>
        (await select(`${prefix} SELECT ?model { ?item ag:model ?model } ORDER BY ?model`)).map(({ model }) => model);
      expect(await models()).toEqual([]);
      await importList(client, 'list', ['A,Uno,2010', 'B,Uno,2010']);
      expect(await models()).toEqual(['Uno']);
      await teach(client, [
        { id: '1', product: { sku: 'A' }, question: 'Serve no Gol 2012?', answer: 'Serve sim, amigo.' },
      ]);
      const ka = await enterFact(client, 'A', 'CONDITIONAL', 'Ka 2015', {
        condition: 'with "ABS" > only',
        andLater: true,
      });
      const fox = await enterFact(client, 'C> <', 'NONE', 'Fox 2011');
      expect(await models()).toEqual(['Fox', 'Gol', 'Ka', 'Uno']);
      expect(await select(`${prefix} SELECT ?fact { ?fact ag:condition "with \\"ABS\\" > only" }`)).toEqual([
        { fact: expect.stringContaining(ka) },
      ]);
      await retractFact(client, fox);
      await client.request('mutation { deleteQuestionAnswers(ids: ["1"]) { deletedIds } }');
      await upsertProducts(client, [{ sku: 'B', title: 'Pad\nfront', universal: true }]);

      const held = await triplesOf(await post(everything));
      expect(held.join()).not.toMatch(/amigo|Gol|Fox/);
      expect(held.join()).toContain('AnyItem');
      expect(await triplesOf(await send('/fitment/graph.ttl'))).toEqual(held);
      expect(await triplesOf(await send('/fitment/graph.nt'))).toEqual(held);
      await importList(client, 'list', ['A,Civic,2010']);
      expect(await models()).toEqual(['Civic', 'Ka']);
    });

    it('finds by the paper’s look-up the facts that `compatibility` finds', async () => {
      const { client, select } = await newStore(system);
      const year = fc.integer({ min: 2010, max: 2014 });
      const model = fc.constantFrom('Gol', 'Golf', '207');
      const fact = fc.record({
        type: fc.constantFrom('FULL', 'NONE', 'CONDITIONAL'),
        model,
        year,
        span: fc.constantFrom(0, 2, Infinity),
        engine: fc.constantFrom('', '', ' engine=1.0'),
        isRetracted: fc.nat(4).map((n) => n === 2),
      });
      let [products, found] = [0, 0];
      const property = fc.asyncProperty(
        fc.array(fact, { minLength: 2, maxLength: 6 }),
        fc.array(fc.record({ model, year }), { minLength: 3, maxLength: 3 }),
        fc.nat(5),
        async (facts, items, dice) => {
          const sku = `P${products++}`;
          if (dice === 3) await enterFact(client, sku, 'FULL');
          for (const { type, model, year, span, engine, isRetracted } of facts) {
            const range = span === Infinity ? { andLater: true } : { yearTo: year + span };
            const id = await enterFact(client, sku, type, `${model} ${year}${engine}`, {
              ...range,
              condition: type === 'CONDITIONAL' ? 'with ABS' : undefined,
            });
            if (isRetracted) await retractFact(client, id);
          }
          for (const item of items) {
            const rows = await select(
              examples[0]!.replace('PAD-1', sku).replace('"Gol"', `"${item.model}"`).replace('2012', String(item.year)),
            );
            const ids = rows.map((row) => row.fact!.split(':').at(-1));
            const { verdict, evidence, nearby } = await compatibility(
              client,
              { sku, item },
              'verdict evidence { id } nearby { id lastYear item { yearFrom } }',
            );
            // A fact that an exception overrules, or that adds nothing to a wider one, is no evidence.
            const outweighed = nearby.filter(
              (other: any) => !other.item || (other.item.yearFrom <= item.year && item.year <= other.lastYear),
            );
            expect(new Set(ids)).toEqual(new Set([...evidence, ...outweighed].map(({ id }) => id)));
            expect(verdict === 'UNKNOWN').toBe(ids.length === 0);
            found += ids.length;
          }
        },
      );
      await fc.assert(property, { seed: 8, numRuns: 20 });
      expect(found).toBeGreaterThan(20);
    });

    it('exports a store of many products with nothing left out', async () => {
      const { client, send } = await newStore(system);
      await upsertProducts(
        client,
        Array.from({ length: 700 }, (_, index) => ({ sku: `é${index}` })),
      );
      await importList(
        client,
        'list',
        Array.from(
          { length: 1_200 },
          (_, index) => `${index % 2 ? 'é' : 'P'}${index % 400},Gol,${2000 + Math.floor(index / 400) * 2}`,
        ),
      );
      const lines = (await (await send('/fitment/graph.nt')).text()).split('\n');
      expect(['#sku>', '#compatibleWith>'].map((name) => lines.filter((line) => line.includes(name)).length)).toEqual([
        900, 1_200,
      ]);
    });

    if (engine !== testEngines[0]) return;

    it('speaks the protocol', async () => {
      const query = `${prefix} SELECT ?title { ?product ag:title ?title }`;
      const title = 'A "new" <part>\\ }';
      const inUrl = await shop.send(`/sparql?${new URLSearchParams({ query })}`);
      expect(inUrl.headers.get('content-type')).toBe('application/sparql-results+json; charset=utf-8');
      const direct = await shop.send('/sparql', {
        method: 'POST',
        headers: { 'content-type': 'application/sparql-query' },
        body: query,
      });
      for (const response of [inUrl, direct])
        expect(((await response.json()) as any).results.bindings[0].title.value).toBe(title);
      expect(await (await shop.post(query, 'text/html, text/csv;q=0.9')).text()).toBe(
        'title\r\n"A ""new"" <part>\\ }"\r\n',
      );
      expect(await (await shop.post(query, 'text/tab-separated-values')).text()).toBe(
        `?title\n${JSON.stringify(title)}\n`,
      );
      expect(await (await shop.post('ASK {}', 'application/sparql-results+xml')).text()).toContain(
        '<boolean>true</boolean>',
      );
      const turtle = await triplesOf(await shop.post(everything));
      for (const format of ['application/n-triples', 'application/rdf+xml', 'application/ld+json']) {
        expect(await triplesOf(await shop.post(everything, format))).toEqual(turtle);
      }
      const inOntology = new URLSearchParams({
        query: `${prefix} ASK { ag:Car ?p ag:ConsumerItem }`,
        'default-graph-uri': 'urn:answergraph:fitment',
      });
      expect(await (await shop.send(`/sparql?${inOntology}`)).json()).toMatchObject({ boolean: true });
      expect(await (await shop.send('/sparql')).text()).toContain('sd:SPARQL11Query');
    });

    it('serves Comunica’s endpoint client', async () => {
      const fetcher = new SparqlEndpointFetcher({
        defaultHeaders: new Headers({ authorization: `Bearer ${shop.key}` }),
      });
      const rows: any[] = await Array.fromAsync(await fetcher.fetchBindings(`${system.url}/sparql`, examples[1]!));
      expect(rows.map(({ sku }) => sku.value)).toEqual(['PAD-1', 'PAD-2']);
      expect(
        await Array.fromAsync(
          await fetcher.fetchTriples(`${system.url}/sparql`, `${prefix} CONSTRUCT WHERE { ?p ag:sku ?sku }`),
        ),
      ).toHaveLength(4);
    });

    it('refuses, with the cause, all but a query of the store’s own graph', async () => {
      const refusals = {
        'INSERT DATA { <urn:a> <urn:b> <urn:c> }': /^400 Updates/,
        'LOAD <urn:elsewhere>': /^400 Updates/,
        'ASK { FILTER EXISTS { SERVICE SILENT <urn:elsewhere> { ?s ?p ?o } } }': /^400 SERVICE is refused/,
        'SELECT { oops': /^400 The query is not SPARQL 1.1. Parse error on line 1/,
        'SELECT ?s { ?s ?p ?o } GROUP BY ?p': /^400 The query cannot be run/,
        [`ASK ${'{'.repeat(101)}`]: /^400 .* deeper than the limit of 100/,
        '': /^400 The query has no SELECT/,
        [' '.repeat(100_001)]: /^413 .* the limit is 100000/,
      };
      for (const [query, cause] of Object.entries(refusals)) expect(await refusalOf(shop.post(query))).toMatch(cause);
      expect(await refusalOf(shop.post('ASK {}', 'image/png'))).toMatch(/^400 .* Accept names none/);
      expect(
        await refusalOf(shop.send('/sparql', { method: 'POST', body: new URLSearchParams({ update: 'DROP ALL' }) })),
      ).toMatch(/^400 Updates/);
      expect(await refusalOf(shop.send('/sparql?query=ASK{}&default-graph-uri=no+iri'))).toMatch(/^400 /);
      expect(await shop.select('SELECT ?word { BIND ("SERVICE <urn:x> {}" AS ?word) }')).toHaveLength(1);
      const headers = { authorization: `Bearer ${await system.keyOf(shop.name, 'STOREFRONT')}` };
      for (const path of ['/sparql?query=ASK{}', '/fitment/graph.nt'])
        expect(await refusalOf(shop.send(path, { headers }))).toMatch(/^403 /);
    });

    it('publishes the ontology, with the store’s own domains and every term that the graph uses', async () => {
      const { client, send, select } = await newStore(system);
      await client.request(
        'mutation { defineDomain(input: { name: "coffee machine", attributes: [{ name: "voltage" }] }) { userErrors { code message } } }',
      );
      await enterFact(client, 'A', 'CONDITIONAL', undefined, {
        condition: 'with an adapter',
        item: { domain: 'coffee machine', model: 'Moka 3', attributes: [{ name: 'voltage', value: '220' }] },
      });
      expect(await triplesOf(await send('/fitment/ontology.ttl'))).toEqual(
        expect.arrayContaining([
          `<urn:answergraph:domain:coffee%20machine> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <${ag}ConsumerItem>`,
          `<${ag}FullCompatibility> <http://www.w3.org/2002/07/owl#disjointWith> <${ag}NoCompatibility>`,
        ]),
      );
      const undeclared =
        'SELECT DISTINCT ?term { { ?s ?term ?o } UNION { ?s a ?term } FILTER NOT EXISTS { GRAPH ?g { ?term a ?kind } } }';
      for (const run of [select, shop.select])
        expect(await run(undeclared)).toEqual([{ term: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type' }]);
    });
  });
}

describe('SPARQL within small limits', () => {
  const system = useSystem(undefined, {
    ANSWERGRAPH_SPARQL_TIMEOUT_SECONDS: '4',
    ANSWERGRAPH_SPARQL_MAX_ROWS: '50',
    ANSWERGRAPH_SPARQL_MEMORY_MB: '256',
    ANSWERGRAPH_SPARQL_WORKERS: '1',
  });
  const skus = `${prefix} SELECT ?sku { ?product ag:sku ?sku }`;
  const storeWith = async (sku: string): Promise<Store> => {
    const store = await newStore(system);
    await enterFact(store.client, sku, 'FULL', 'Gol 2000', { yearTo: 2020 });
    return store;
  };

  it('stops a runaway query, while verdicts go on, and answers the next', async () => {
    const { client, post, select } = await storeWith('A');
    const product = Array.from({ length: 8 }, (_, n) => `?s${n} ?p${n} ?o${n} .`).join(' ');
    expect(await refusalOf(post(`SELECT * { ${product} }`))).toMatch(/^400 .*limit of 50 rows/);
    const endless = refusalOf(post(`SELECT (COUNT(*) AS ?n) { ${product} }`));
    expect(await verdictOf(client, 'A', 'Gol 2012')).toBe('FITS');
    expect(await endless).toMatch(/^400 The query was stopped: it passed the time limit of 4 seconds/);
    expect(await refusalOf(post(`SELECT * { ${product} } ORDER BY ?o7`))).toMatch(
      /^400 The query was stopped: it passed the (memory|time) limit/,
    );
    expect(await refusalOf(post(`ASK { FILTER (${Array(20_000).fill(1).join('*')}) }`))).toMatch(
      /^400 The query was stopped/,
    );
    expect(await select(skus)).toEqual([{ sku: 'A' }]);
  });

  it('lets stores take turns at one worker, each with its own graph', async () => {
    const stores = [await storeWith('A'), await storeWith('B')];
    const answers = await Promise.all([...stores, ...stores].map(({ select }) => select(skus)));
    expect(answers.flat().map(({ sku }) => sku)).toEqual(['A', 'B', 'A', 'B']);
  });

  it('refuses a graph that it cannot hold, which can still be exported', async () => {
    const { client, post, send } = await newStore(system);
    await importList(
      client,
      'list',
      Array.from({ length: 28_000 }, (_, index) => `P${Math.floor(index / 20)},Gol,${2000 + (index % 20)}`),
    );
    expect(await refusalOf(post(skus))).toMatch(/^400 The store's graph has more than .* \/fitment\/graph.nt/);
    expect((await (await send('/fitment/graph.ttl')).text()).match(/ag:compatibleWith/g)).toHaveLength(28_000);
  });
});
