import { waitForJob, type Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { makeWorkbook } from '@answergraph/tables/testing';
import { describe, expect, it } from 'vitest';
import { compatibility, importList, teach } from './support/fitment.ts';
import { useSystem } from './support/system.ts';

// The client throws on `userErrors`; under another name they can be looked at.
const errors = 'refusals: userErrors { code message field }';
const coffee = {
  name: 'Coffee machine',
  identifiedBy: ['model', 'voltage'],
  attributes: [{ name: 'voltage', values: [{ value: '127 V', aliases: ['110 V'] }, { value: '220 V' }] }],
  keywords: ['cafeteira'],
};
const product = { sku: 'P1' };
const inissia = { domain: 'coffee machine', brand: 'Nespresso', model: 'Inissia' };

async function call(client: Client, query: string, variables: object): Promise<any> {
  return Object.values(await client.request<any>(query, variables as any))[0];
}
const define = (client: Client, input: object) =>
  call(
    client,
    `mutation ($input: DomainInput!) { defineDomain(input: $input) { domain { name builtIn identifiedBy } ${errors} } }`,
    { input },
  );
const deleteDomain = (client: Client, name: string) =>
  call(client, `mutation ($name: String!) { deleteDomain(name: $name) { deletedName ${errors} } }`, { name });
const add = (client: Client, ...models: object[]) =>
  call(
    client,
    `mutation ($models: [CatalogueModelInput!]!) { addCatalogueModels(models: $models) { changed ${errors} } }`,
    { models },
  );
const remove = (client: Client, ...models: object[]) =>
  call(
    client,
    `mutation ($models: [CatalogueModelName!]!) { removeCatalogueModels(models: $models) { changed ${errors} } }`,
    { models },
  );
const list = (client: Client, variables: object) =>
  call(
    client,
    `query ($domain: String!, $search: String, $ownOnly: Boolean! = false, $first: Int! = 50, $after: String) {
      catalogueModels(domain: $domain, search: $search, ownOnly: $ownOnly, first: $first, after: $after) {
        nodes { brand model aliases } pageInfo { hasNextPage endCursor }
      }
    }`,
    variables,
  );
const ownModels = async (client: Client, domain = 'car') => (await list(client, { domain, ownOnly: true }))?.nodes;
const domainNames = async (client: Client) =>
  (await call(client, '{ domains { name } }', {})).map(({ name }: any) => name);

async function modelsIn(client: Client, text: string): Promise<string[]> {
  const { items } = await call(client, 'query ($text: String!) { analyze(text: $text) { items { model } } }', { text });
  return items.flatMap(({ model }: any) => model ?? []);
}

const verdictOn = async (client: Client, question: string) =>
  (await compatibility(client, { sku: 'P1', question }, 'verdict')).verdict;

const importJob = (client: Client, id: string) =>
  call(
    client,
    'query ($id: ID!) { catalogueImport(id: $id) { state error errorCode changed rejectedCount rejectedRows { line reason } } }',
    { id },
  );
const startImport = (client: Client, file: object, domain = 'car') =>
  call(
    client,
    `mutation ($input: ImportCatalogueInput!) { importCatalogue(input: $input) { catalogueImport { id } ${errors} } }`,
    {
      input: { domain, file },
    },
  );

async function runImport(client: Client, file: object): Promise<any> {
  const { id } = (await startImport(client, file)).catalogueImport;
  await waitForJob(() => importJob(client, id));
  return { id, ...(await importJob(client, id)) };
}

const csv = (...lines: string[]) => ({ name: 'models.csv', text: lines.join('\n') });
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Zorvak ${index}`);

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`domains and catalogues on ${engine.name}`, () => {
    const system = useSystem(engine);

    it('learns and gives verdicts in a domain that a store defines', async () => {
      const { admin, partner, storefront } = await system.newShop();
      const pair = { product, question: 'Serve na Inissia 110v?', answer: 'Serve sim.' };
      expect((await define(admin, coffee)).domain).toEqual({
        name: 'coffee machine',
        builtIn: false,
        identifiedBy: ['model', 'voltage'],
      });
      await add(partner, inissia, { ...inissia, model: 'Essenza' }, { ...inissia, model: 'Essenza Mini' });

      const [yes, no, unidentified] = await teach(partner, [
        pair,
        { product, question: 'Does it fit the Essenza Mini 220V?', answer: 'No, it does not fit.' },
        { product, question: 'Serve na Essenza?', answer: 'Serve sim.' },
      ]);
      expect(yes!.facts).toMatchObject([{ item: { ...inissia, attributes: [{ name: 'voltage', value: '127 V' }] } }]);
      expect(no!.facts).toMatchObject([{ item: { model: 'Essenza Mini' } }]);
      expect(unidentified).toEqual({ skipped: expect.any(String), facts: [] });

      expect(await verdictOn(storefront, '¿Sirve para la nespresso inisia 127 V?')).toBe('FITS');
      expect(await verdictOn(storefront, 'Serve na essenza mini 220v?')).toBe('DOES_NOT_FIT');
      expect(await verdictOn(storefront, 'Serve na Inissia?')).toBe('NEEDS_DETAIL');
      expect(await verdictOn(storefront, 'Serve na Inissia 220v?')).toBe('UNKNOWN');
      expect(await verdictOn(storefront, 'Serve na Essenza 220v?')).toBe('UNKNOWN');
      const item = { model: 'INISSIA', attributes: [{ name: 'voltage', value: '110V' }] };
      expect(await compatibility(storefront, { sku: 'P1', item }, 'verdict')).toEqual({ verdict: 'FITS' });
    });

    it('keeps the models of a domain that is replaced, and drops those of one that is deleted', async () => {
      const { admin } = await system.newShop();
      await define(admin, coffee);
      await add(admin, inissia);
      await define(admin, { name: 'COFFEE MACHINE' });
      expect(await domainNames(admin)).toEqual(['car', 'phone', 'printer', 'coffee machine']);
      expect(await teach(admin, [{ product, question: 'Serve na Inissia?', answer: 'Serve sim.' }])).toMatchObject([
        { facts: [{ item: inissia }] },
      ]);

      expect((await deleteDomain(admin, 'Coffee Machine')).deletedName).toBe('coffee machine');
      expect((await deleteDomain(admin, 'Coffee Machine')).deletedName).toBeNull();
      expect(await modelsIn(admin, 'Serve na Inissia?')).toEqual([]);
      expect(await verdictOn(admin, 'Serve na Inissia?')).toBe('UNKNOWN');
      await define(admin, { name: 'coffee machine' });
      expect(await ownModels(admin, 'coffee machine')).toEqual([]);
      await add(admin, inissia);
      expect(await verdictOn(admin, 'Serve na Inissia?')).toBe('FITS');
    });

    it('adds and removes models and nicknames, however they are spelled', async () => {
      const { partner } = await system.newShop();
      const text = 'Serve no Zorvak 2012 e no golzeira 2013?';
      const zorvak = { domain: 'car', brand: 'vw', model: 'Zorvak' };
      const gol = { domain: 'Car', model: 'GOL' };
      expect(
        (await add(partner, zorvak, { ...gol, aliases: ['Golzeira'] }, { domain: 'car', model: 'Palio' })).changed,
      ).toBe(2);
      expect((await add(partner, { ...zorvak, brand: 'Volkswagen', model: 'ZOR-VAK' })).changed).toBe(0);
      expect(await ownModels(partner)).toEqual([
        { brand: 'Volkswagen', model: 'Gol', aliases: expect.arrayContaining(['Golzinho', 'Golzeira']) },
        { brand: 'Volkswagen', model: 'Zorvak', aliases: [] },
      ]);
      expect(await modelsIn(partner, text)).toEqual(['Zorvak', 'Gol']);

      expect((await remove(partner, zorvak, gol, { domain: 'car', model: 'Palio' })).changed).toBe(2);
      expect(await modelsIn(partner, text)).toEqual([]);
      expect(await modelsIn(partner, 'Serve no Gol 2012?')).toEqual(['Gol']);
    });

    it('refuses an alias that is the name of another model', async () => {
      const { partner } = await system.newShop();
      expect(await add(partner, { domain: 'car', model: 'Gol', aliases: ['Golf'] })).toMatchObject({
        changed: 0,
        refusals: [
          {
            code: 'INVALID_INPUT',
            message: expect.stringContaining('Volkswagen Golf'),
            field: ['models', '0', 'aliases', '0'],
          },
        ],
      });
    });

    it('knows the models that a list names', async () => {
      const { partner } = await system.newShop();
      await importList(partner, 'main', ['P1,Quillon,2012']);
      expect(await ownModels(partner)).toMatchObject([{ model: 'Quillon' }]);
      expect(await verdictOn(partner, 'Serve no quillon 2012?')).toBe('FITS');
    });

    it('searches and pages the models', async () => {
      const { partner } = await system.newShop();
      expect((await list(partner, { domain: 'car', search: 'VOCHO' })).nodes).toMatchObject([{ model: 'Beetle' }]);
      const search = { domain: 'car', search: 'citroen c4' };
      const first = await list(partner, { ...search, first: 3 });
      const rest = await list(partner, { ...search, after: first.pageInfo.endCursor });
      expect([first.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
      expect([...first.nodes, ...rest.nodes]).toEqual((await list(partner, search)).nodes);
      expect(await list(partner, { domain: 'boat' })).toBeNull();
    });

    it('imports a table as Excel saves it in Brazil, and names the rows left out', async () => {
      const { partner } = await system.newShop();
      const lines = [
        'Catálogo 2024;;',
        'Montadora;Modelo;Apelidos',
        'Gurgel;Xavânte;"xavão, xavinho"',
        'Gurgel;Xavânte;X10',
        'Gurgel;;',
        'VW;Gol;',
        'VW;Gol;Golf',
      ];
      const base64 = Buffer.from(lines.join('\r\n'), 'latin1').toString('base64');
      expect(await runImport(partner, { name: 'modelos.csv', base64 })).toMatchObject({
        changed: 1,
        rejectedCount: 2,
        rejectedRows: [
          { line: 5, reason: 'The row names no model.' },
          { line: 7, reason: 'The alias "Golf" already names the Volkswagen Golf.' },
        ],
      });
      expect(await ownModels(partner)).toEqual([
        { brand: 'Gurgel', model: 'Xavânte', aliases: ['xavão', 'xavinho', 'X10'] },
      ]);
      expect(await modelsIn(partner, 'serve no xavao 1980?')).toEqual(['Xavânte']);
    });

    it('imports XLSX and JSON Lines', async () => {
      const { partner } = await system.newShop();
      const workbook = makeWorkbook([
        {
          name: 'Models',
          rows: [
            ['Make', 'Model'],
            ['Peugeot', 6008],
          ],
        },
      ]);
      await runImport(partner, { name: 'models.xlsx', base64: Buffer.from(workbook).toString('base64') });
      await runImport(partner, { name: 'models.jsonl', text: '{"model":"Zorvak","aliases":["Zorv","Vak"]}\n' });
      expect(await ownModels(partner)).toEqual([
        { brand: null, model: 'Zorvak', aliases: ['Zorv', 'Vak'] },
        { brand: 'Peugeot', model: '6008', aliases: [] },
      ]);
    });

    it('names what is wrong with a file, and adds nothing', async () => {
      const { partner } = await system.newShop();
      await expect(runImport(partner, csv('Price,Colour', '1,red'))).rejects.toMatchObject({
        code: 'COLUMNS_NOT_RECOGNISED',
      });
      await expect(runImport(partner, csv('Make,Model', 'Fiat,'))).rejects.toThrow('Line 2: The row names no model.');
      await expect(runImport(partner, csv('Model', ...numbered(50_001)))).rejects.toThrow('up to 50000 models');
      expect((await startImport(partner, { name: 'a.pdf', text: 'x' })).refusals).toMatchObject([
        { code: 'UNSUPPORTED_FILE_TYPE' },
      ]);
      expect((await startImport(partner, csv('Model', 'A'), 'boat')).refusals).toMatchObject([{ code: 'NOT_FOUND' }]);
      expect(await ownModels(partner)).toEqual([]);
    });

    it('refuses bad input and what is past a limit, whole', async () => {
      const { admin } = await system.newShop();
      const zorvak = { domain: 'car', model: 'Zorvak' };
      const attempts = [
        [await define(admin, { name: 'Car' }), 'INVALID_INPUT', 'input.name'],
        [await deleteDomain(admin, 'car'), 'INVALID_INPUT', 'name'],
        [
          await define(admin, { name: 'boat', identifiedBy: ['model', 'hull'] }),
          'INVALID_INPUT',
          'input.identifiedBy.1',
        ],
        [await add(admin, zorvak, { domain: 'boat', model: 'Laser' }), 'NOT_FOUND', 'models.1.domain'],
        [await add(admin, zorvak, { domain: 'car', model: 'x'.repeat(101) }), 'INVALID_INPUT', 'models.1.model'],
        [await add(admin, { ...zorvak, aliases: numbered(21) }), 'INVALID_INPUT', 'models.0.aliases'],
        [await add(admin, ...numbered(1_001).map((model) => ({ ...zorvak, model }))), 'TOO_MANY_ITEMS', 'models'],
      ];
      for (const [{ refusals }, code, field] of attempts)
        expect(refusals).toMatchObject([{ code, field: field.split('.') }]);
      expect(await ownModels(admin)).toEqual([]);

      for (const name of numbered(50)) await define(admin, { name });
      expect((await define(admin, { name: 'boat' })).refusals).toMatchObject([{ code: 'TOO_MANY_ITEMS' }]);
      expect((await define(admin, { name: 'Zorvak 7', hasYears: true })).refusals).toEqual([]);
    });

    it("keeps a store's domains, models and imports to itself", async () => {
      const [{ admin, partner, storefront }, { admin: other }] = [await system.newShop(), await system.newShop()];
      await define(admin, coffee);
      await add(partner, inissia, { domain: 'car', model: 'Gol', aliases: ['Golzeira'] });
      const { id } = await runImport(partner, csv('Model', 'Zorvak'));
      const text = 'Serve na Inissia? E no golzeira 2012? E no Zorvak 2013?';

      expect(await domainNames(other)).toEqual(['car', 'phone', 'printer']);
      expect(await modelsIn(other, text)).toEqual([]);
      expect((await list(other, { domain: 'car', search: 'golzeira' })).nodes).toEqual([]);
      expect(await importJob(other, id)).toBeNull();
      expect((await remove(other, { domain: 'car', model: 'Zorvak' })).changed).toBe(0);
      expect((await deleteDomain(other, coffee.name)).deletedName).toBeNull();
      expect(await modelsIn(partner, text)).toEqual(['Inissia', 'Gol', 'Zorvak']);

      await expect(define(partner, { name: 'boat' })).rejects.toMatchObject({ code: 'FORBIDDEN' });
      await expect(add(storefront, inissia)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    });
  });
}
