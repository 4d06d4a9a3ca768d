import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { makeWorkbook } from '@answergraph/tables/testing';
import { describe, expect, it, vi } from 'vitest';
import { useSystem } from './support/system.ts';

const report = `state error errorCode rowCount acceptedCount rejectedCount factCount previousFactCount droppedFactCount
  needsConfirmation newModels columns { name field attribute samples }
  preview { line cells { column value } facts { sku type item { model yearFrom } condition } reason }
  rejectedRows { nodes { line sheet reason } }`;

async function start(client: Client, mutation: string, input: object): Promise<string> {
  const type = mutation === 'ingestCompatibilityList' ? 'IngestCompatibilityListInput' : 'TableImportInput';
  const query = `mutation ($input: ${type}!) { started: ${mutation}(input: $input) { fitmentImport { id } userErrors { code message } } }`;
  return (await client.request<any>(query, { input })).started.fitmentImport.id;
}

function ended(client: Client, id: string): Promise<any> {
  return vi.waitFor(
    async () => {
      const { fitmentImport } = await client.request<any>(`query ($id: ID!) { fitmentImport(id: $id) { ${report} } }`, {
        id,
      });
      expect(['SUCCEEDED', 'FAILED']).toContain(fitmentImport.state);
      return fitmentImport;
    },
    { timeout: 120_000, interval: 25 },
  );
}

const csv = (...lines: string[]) => ({ name: 'list.csv', text: lines.join('\n') });
const run = async (client: Client, mutation: string, input: object) =>
  ended(client, await start(client, mutation, input));
const importList = (client: Client, file: object, more: object = {}) =>
  run(client, 'ingestCompatibilityList', { key: 'main', file, ...more });

async function verdict(
  client: Client,
  sku: string,
  model: string,
  year?: number,
  details: Record<string, string> = {},
): Promise<string> {
  const attributes = Object.entries(details).map(([name, value]) => ({ name, value }));
  const query = 'query ($input: CompatibilityInput!) { compatibility(input: $input) { verdict } }';
  return (await client.request<any>(query, { input: { sku, item: { model, year, attributes } } })).compatibility
    .verdict;
}

const hondas = (sku: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${sku},Honda,Accord,${2001 + index}`);
const head = 'SKU,Make,Model,Year';

describe.for(testEngines)('imports on $name', (engine) => {
  describe.skipIf(engine.skip)('through the API', () => {
    const system = useSystem(engine);

    it('imports a workbook by streamed PUT, and names the rows that it rejects', async () => {
      const { partner, storefront } = await system.newShop();
      const rows = [
        ['Catálogo de filtros'],
        ['Código', 'Descrição', 'Montadora', 'Veículo', 'Motor', 'Ano'],
        [[71, '00000'], 'Filtro de óleo', 'Fiat', 'Argo', 1, '2018 a 2021'],
        [[71, '00000'], 'Filtro de óleo', 'Fiat', 'Cronos', '', 'ver'],
      ] as const;
      const upload = await partner.upload(
        'fitment',
        new Blob([new Uint8Array(makeWorkbook([{ name: 'Filtros', rows }]))]),
      );
      expect(await importList(partner, { name: 'filtros.xlsx', upload })).toMatchObject({
        state: 'SUCCEEDED',
        factCount: 1,
        rejectedRows: {
          nodes: [{ line: 4, sheet: 'Filtros', reason: expect.stringContaining('"ver" is not a year') }],
        },
      });
      expect(await verdict(storefront, '00071', 'Argo', 2019, { engine: '1.0' })).toBe('FITS');
      expect(await verdict(storefront, '00071', 'Argo', 2022, { engine: '1.0' })).toBe('UNKNOWN');
      expect((await storefront.request<any>('{ product(sku: "00071") { title } }')).product.title).toBe(
        'Filtro de óleo',
      );
    });

    it('shows unknown columns with samples, previews a mapping, and changes nothing in a dry run', async () => {
      const { partner } = await system.newShop();
      const file = csv('Price list', 'Artikel;Wagen;Baujahr;Preis', 'W1;Passat;2012;9,50', 'W2;Tiguan;2015;7,00');
      expect(await importList(partner, file, { dryRun: true })).toMatchObject({
        errorCode: 'COLUMNS_NOT_RECOGNISED',
        columns: [{ name: 'Artikel', samples: ['W1', 'W2'] }, { name: 'Wagen', field: 'IGNORED' }, {}, {}],
      });
      const columns = [
        { name: 'Artikel', field: 'SKU' },
        { name: 'wagen', field: 'MODEL' },
        { name: 'Baujahr', field: 'YEARS' },
      ];
      expect(await importList(partner, file, { columns, dryRun: true })).toMatchObject({
        state: 'SUCCEEDED',
        factCount: 2,
        preview: [{ line: 3, facts: [{ sku: 'W1', type: 'FULL', item: { model: 'Passat', yearFrom: 2012 } }] }, {}],
      });
      expect(await verdict(partner, 'W1', 'Passat', 2012)).toBe('UNKNOWN');
      await importList(partner, file, { columns });
      expect(await verdict(partner, 'W1', 'Passat', 2012)).toBe('FITS');
    });

    it('replaces a list, and wants confirmation to drop more than half of it', async () => {
      const { partner } = await system.newShop();
      await importList(partner, csv(head, ...hondas('A', 8)));
      expect(await importList(partner, csv(head, ...hondas('A', 4)))).toMatchObject({
        state: 'SUCCEEDED',
        droppedFactCount: 4,
      });
      expect(await verdict(partner, 'A', 'Accord', 2005)).toBe('UNKNOWN');

      const other = csv(head, ...hondas('B', 4), ...hondas('A', 1));
      expect(await importList(partner, other, { dryRun: true })).toMatchObject({
        state: 'SUCCEEDED',
        needsConfirmation: true,
      });
      expect(await importList(partner, other)).toMatchObject({
        errorCode: 'CONFIRMATION_NEEDED',
        droppedFactCount: 3,
        previousFactCount: 4,
      });
      expect([await verdict(partner, 'A', 'Accord', 2004), await verdict(partner, 'B', 'Accord', 2004)]).toEqual([
        'FITS',
        'UNKNOWN',
      ]);
      await importList(partner, other, { confirmDrop: true });
      expect([await verdict(partner, 'A', 'Accord', 2004), await verdict(partner, 'B', 'Accord', 2004)]).toEqual([
        'UNKNOWN',
        'FITS',
      ]);
    });

    it('keeps the list before when the new file breaks off after thousands of rows', async () => {
      const { partner } = await system.newShop();
      await importList(partner, csv(head, ...hondas('A', 1)));
      const rows = Array.from({ length: 250 }, (_, index) => hondas(`N${index}`, 20)).flat();
      expect(await importList(partner, csv(head, ...rows, 'Z,"Honda'), { confirmDrop: true })).toMatchObject({
        errorCode: 'FILE_UNREADABLE',
      });
      expect([await verdict(partner, 'A', 'Accord', 2001), await verdict(partner, 'N0', 'Accord', 2001)]).toEqual([
        'FITS',
        'UNKNOWN',
      ]);
    });

    it('lists and deletes lists, for their own store only', async () => {
      const [{ partner }, stranger] = [await system.newShop(), await system.newShop()];
      const id = await start(partner, 'ingestCompatibilityList', { key: 'main', file: csv(head, ...hondas('A', 3)) });
      await ended(partner, id);
      const query = `{ compatibilityLists { nodes { key factCount } } fitmentImports { nodes { kind key } } fitmentImport(id: "${id}") { id } }`;
      expect(await partner.request(query)).toEqual({
        compatibilityLists: { nodes: [{ key: 'main', factCount: 3 }] },
        fitmentImports: { nodes: [{ kind: 'LIST', key: 'main' }] },
        fitmentImport: { id },
      });
      expect(await stranger.partner.request(query)).toEqual({
        compatibilityLists: { nodes: [] },
        fitmentImports: { nodes: [] },
        fitmentImport: null,
      });
      const deletion = 'mutation { deleteCompatibilityList(key: "main") { deletedKey userErrors { code message } } }';
      await expect(stranger.partner.request(deletion)).rejects.toMatchObject({ code: 'NOT_FOUND' });
      await partner.request(deletion);
      expect(await verdict(partner, 'A', 'Accord', 2001)).toBe('UNKNOWN');
    });

    it('refuses what it cannot import before queueing it', async () => {
      const { partner, storefront } = await system.newShop();
      const file = csv(head, ...hondas('A', 1));
      await expect(importList(storefront, file)).rejects.toMatchObject({ code: 'FORBIDDEN' });
      await expect(importList(partner, { ...file, name: 'list.xls' })).rejects.toMatchObject({
        code: 'UNSUPPORTED_FILE_TYPE',
      });
      await expect(importList(partner, file, { domain: 'boat' })).rejects.toThrow('There is no domain "boat"');
      await expect(importList(partner, file, { columns: [{ name: 'Make', field: 'ANSWER' }] })).rejects.toThrow(
        'no use for ANSWER',
      );
    });

    it('makes the models of a list known to the store, so that shoppers can name them', async () => {
      const { partner } = await system.newShop();
      expect(await importList(partner, csv(head, 'A,Zondar,Quivira,2020'))).toMatchObject({
        newModels: ['Zondar Quivira'],
      });
      const { compatibility } = await partner.request<any>(
        '{ compatibility(input: { sku: "A", question: "Does it fit a 2020 Quivira?" }) { verdict } }',
      );
      expect(compatibility.verdict).toBe('FITS');
    });

    it('takes a catalogue engine by its size, unless the shopper names another kind', async () => {
      const { partner } = await system.newShop();
      await importList(
        partner,
        csv(`${head},Engine`, 'A,Ford,Fusion,2015,2.0L 1999CC 122Cu. In. l4 GAS DOHC Naturally Aspirated'),
      );
      expect(await verdict(partner, 'A', 'Fusion', 2015, { engine: '2.0L' })).toBe('FITS');
      expect(await verdict(partner, 'A', 'Fusion', 2015, { engine: '2.0 turbo' })).toBe('UNKNOWN');
      expect(await verdict(partner, 'A', 'Fusion', 2015, { engine: '2.0', fuel: 'hybrid' })).toBe('UNKNOWN');
    });

    it('quotes an exception, and says no to what it excepts', async () => {
      const { partner } = await system.newShop();
      await importList(partner, csv(`${head},Notes`, 'A,Ford,Fusion,2015,Except hybrid'));
      expect(await verdict(partner, 'A', 'Fusion', 2015, { fuel: 'hybrid' })).toBe('DOES_NOT_FIT');
      expect(await verdict(partner, 'A', 'Fusion', 2015)).toBe('FITS_WITH_CONDITIONS');
    });

    it('reads ACES with the vehicle ids that the store gave, and no further', async () => {
      const { partner } = await system.newShop();
      const app = (inner: string) =>
        `<App action="A" id="1">${inner}<Qty>1</Qty><PartType id="9"/><Part>K-1</Part></App>`;
      const apps = [
        '<BaseVehicle id="11"/><Position id="1"/>',
        '<BaseVehicle id="12"/><SubModel id="5"/><Qual id="3"><text>With Tow Package</text></Qual>',
        '<BaseVehicle id="13"/><EngineBase id="77"/>',
        '<Years from="2018" to="2019"/><Make id="7"/><Model id="8"/>',
      ];
      const file = { name: 'aces.xml', text: ['<ACES version="4.2">', ...apps.map(app), '</ACES>'].join('\n') };
      expect(await importList(partner, file)).toMatchObject({
        state: 'FAILED',
        error: expect.stringMatching(/^Every row was rejected.* Line 2: /),
        rowCount: 4,
        factCount: 0,
        rejectedCount: 4,
      });

      const vehicles = csv(
        'BaseVehicleID,YearID,MakeID,MakeName,ModelID,ModelName',
        ...[11, 12, 13].map((id) => `${id},20${id},7,Kia,8,Sorento`),
      );
      await run(partner, 'importVehicleIds', { file: vehicles });
      await run(partner, 'importVehicleIds', { file: csv('SubModelID,SubModelName', '5,EX') });
      expect((await importList(partner, file)).rejectedRows.nodes).toMatchObject([
        { line: 4, reason: expect.stringContaining('EngineBase id "77"') },
      ]);
      const verdicts = [2011, 2012, 2013, 2019].map((year) => verdict(partner, 'K-1', 'Sorento', year, { trim: 'EX' }));
      expect(await Promise.all(verdicts)).toEqual(['FITS', 'FITS_WITH_CONDITIONS', 'UNKNOWN', 'FITS']);
      expect(await verdict(partner, 'K-1', 'Sorento', 2012, { trim: 'LX' })).toBe('UNKNOWN');
    });

    it('exports facts without formulas or personal details, as a list that gives the same facts', async () => {
      const exported = async (store: string, query = '') =>
        fetch(`${system.url}/fitment/facts.csv${query}`, {
          headers: { authorization: `Bearer ${await system.keyOf(store, 'PARTNER')}` },
        });
      const clientOf = async (store: string) =>
        new Client({ url: system.url, key: await system.keyOf(store, 'PARTNER') });
      const [first, second] = [await clientOf('exporter'), await clientOf('importer')];
      const rows = [
        '=1+1,Kia,Soul,2015>,1.6 manual,Needs adapter from ana@example.com,',
        '007,Kia,Soul,2010-2014,,Except 2012,',
        '008,Apple,iPhone 13,,,,',
        '009,,,,,,yes',
        ...Array.from({ length: 60 }, (_, index) => hondas(`N${index}`, 20)).flat(),
      ];
      await importList(first, csv(`${head},Engine,Notes,Universal`, ...rows));
      const text = await (await exported('exporter')).text();
      expect(text).toContain("\r\n'=1+1,");
      expect(text).not.toContain('example.com');
      expect(await importList(second, csv(text))).toMatchObject({ factCount: 1_206, rejectedCount: 0 });
      const factsIn = (table: string) =>
        table
          .split('\r\n')
          .map((line) => line.replace(/[^,]*$/, ''))
          .sort();
      expect(factsIn(await (await exported('importer', '?list=main')).text())).toEqual(factsIn(text));
      expect(await verdict(second, '009', 'Accord', 2020)).toBe('FITS');
      expect((await exported('importer', '?list=other')).status).toBe(404);
    });

    it('imports products, and lets a blank cell keep its value', async () => {
      const { partner } = await system.newShop();
      const file = csv(
        'Código;Nome;EAN;Categoria;Ativo',
        'P1;Vela;36000291452;Ignição;Não',
        'P2;Cabo;7,89123E+12;;Sim',
        'P3;Bobina;4006381333930;;',
      );
      expect((await run(partner, 'importProducts', { file })).rejectedRows.nodes).toMatchObject([
        { line: 3, reason: expect.stringContaining('lost digits') },
        { line: 4, reason: expect.stringContaining('check digit') },
      ]);
      await run(partner, 'importProducts', {
        file: { name: 'p.jsonl', text: '{"sku":"P1","title":"","universal":true}' },
      });
      expect(
        (await partner.request<any>('{ products { nodes { sku title gtin category active universal } } }')).products
          .nodes,
      ).toEqual([
        { sku: 'P1', title: 'Vela', gtin: '036000291452', category: 'Ignição', active: false, universal: true },
      ]);
    });

    it('learns nothing from its own replies', async () => {
      const { partner } = await system.newShop();
      await importList(partner, csv(head, 'P1,Honda,Accord,2012'));
      const question = 'Does it fit my 2012 Accord?';
      const { reply } = await partner.compatibility({ sku: 'P1', question });
      const pairs = [reply!, 'Yes, it fits.'].map((answer) => ({ product: { sku: 'P1' }, question, answer }));
      expect(await partner.ingestQuestionAnswers(pairs)).toMatchObject([{ facts: [] }, { facts: [{ type: 'FULL' }] }]);
      const file = csv('SKU;Question;Answer', `P1;${question};Hello! ${reply}`);
      expect(await run(partner, 'importQuestionAnswers', { file })).toMatchObject({ acceptedCount: 1, factCount: 0 });
    });

    it('learns from an answer worded like its own where it knows nothing, also when that is sent again', async () => {
      const { partner } = await system.newShop();
      await importList(partner, csv(head, 'P1,Honda,Accord,2010'));
      const answer = 'Yes, this product fits the Honda Accord 2012.';
      const pair = { id: 'a', product: { sku: 'P1' }, question: 'Does it fit my 2012 Accord?', answer };
      expect(await partner.ingestQuestionAnswers([pair])).toMatchObject([{ facts: [{ type: 'FULL' }] }]);
      expect(await partner.ingestQuestionAnswers([pair])).toMatchObject([{ facts: [{ type: 'FULL' }] }]);
    });

    it('keeps an abbreviated model apart from its namesake', async () => {
      const { partner } = await system.newShop();
      await importList(partner, csv('SKU,Application', 'P1,Cherokee 2015', 'P2,G. Cherokee 2015'));
      const ask = async (sku: string) =>
        (await partner.compatibility({ sku, question: 'Serve na G. Cherokee 2015?' })).verdict;
      expect([await ask('P1'), await ask('P2'), await verdict(partner, 'P2', 'Cherokee', 2015)]).toEqual([
        'UNKNOWN',
        'FITS',
        'UNKNOWN',
      ]);
    });

    it('learns from past questions, once however often they are imported', async () => {
      const { partner } = await system.newShop();
      const file = csv(
        'SKU;Pergunta;Resposta;Data',
        'P1;Serve no Gol 2012? Meu zap 11 98765-4321;Serve sim.;02/03/2024 14:30',
        'P1;Qual o prazo de entrega?;Cinco dias.;25/03/2024',
        'P1;Serve no Fox 2012?;;',
      );
      expect(await run(partner, 'importQuestionAnswers', { file, dryRun: true })).toMatchObject({
        acceptedCount: 2,
        factCount: 1,
        rejectedCount: 1,
      });
      expect(await verdict(partner, 'P1', 'Gol', 2012)).toBe('UNKNOWN');
      await run(partner, 'importQuestionAnswers', { file });
      expect(JSON.stringify(await run(partner, 'importQuestionAnswers', { file }))).not.toContain('98765');
      const { product } = await partner.request<any>(
        '{ product(sku: "P1") { facts { nodes { statedAt question } } } }',
      );
      expect(product.facts.nodes).toEqual([
        { statedAt: '2024-03-02T14:30:00.000Z', question: expect.not.stringContaining('98765') },
      ]);
    });
  });
});
