import type { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { beforeEach, describe, expect, it } from 'vitest';
import {
  compatibility,
  enterFact,
  importList,
  itemOf,
  retractFact,
  teach,
  upsertProducts,
  verdictOf,
} from './support/fitment.ts';
import { addManual, useSystem, type Shop } from './support/system.ts';

const thisYear = new Date().getUTCFullYear();

/** Follows a connection to its end, two nodes at a time. `field` holds the arguments `first` and `after`. */
async function allPages(client: Client, field: string, pick: (data: any) => any): Promise<any[]> {
  const nodes: any[] = [];
  for (let after = null; ;) {
    const { nodes: page, pageInfo } = pick(
      await client.request(`query ($first: Int! = 2, $after: String) { ${field} }`, { after }),
    );
    nodes.push(...page);
    if (!pageInfo.hasNextPage) return nodes;
    after = pageInfo.endCursor;
  }
}
const paged = 'first: $first, after: $after';
const pageInfo = 'pageInfo { hasNextPage endCursor }';

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`fitment on ${engine.name}`, () => {
    const system = useSystem(engine);
    let admin: Client, partner: Client, storefront: Client;
    beforeEach(async () => void ({ admin, partner, storefront } = await system.newShop()));

    const verdicts = (sku: string, ...items: string[]) =>
      Promise.all(items.map((item) => verdictOf(storefront, sku, item)));
    const inWords = (sku: string, question: string, fields = 'verdict') =>
      compatibility(storefront, { sku, question }, fields);
    const pair = (question: string, answer: string, more: object = {}) => ({
      product: { sku: 'A' },
      question,
      answer,
      ...more,
    });
    const conflicts = async () =>
      (
        await partner.request<any>(
          '{ conflicts { nodes { id item { model yearFrom yearTo } facts { id type source } } } }',
        )
      ).conflicts.nodes;

    describe('a verdict', () => {
      it('follows from a learned pair at once, and says nothing of its neighbours', async () => {
        await teach(partner, [
          pair('Serve no Peugeot 207 2012?', 'Serve sim.'),
          pair('Serve no Gol 2012 1.0?', 'Serve sim.'),
        ]);
        expect(await verdicts('A', '207 2012', '208 2012', '207 2011', '207 2013')).toEqual([
          'FITS',
          'UNKNOWN',
          'UNKNOWN',
          'UNKNOWN',
        ]);
        expect(await verdicts('A', 'Gol 2012 engine=1.0', 'Gol 2012 engine=1.6', 'Golf 2012', 'Gol 2012')).toEqual([
          'FITS',
          'UNKNOWN',
          'UNKNOWN',
          'FITS_WITH_CONDITIONS',
        ]);
        expect(await inWords('A', 'serve no peugeot 208 2012?', 'verdict reply')).toEqual({
          verdict: 'UNKNOWN',
          reply: null,
        });
        expect(await verdicts('B', '207 2012')).toEqual(['UNKNOWN']);
      });

      it('is not given on an item whose fit the words do not ask about', async () => {
        await teach(partner, [
          pair('Does it fit a 2018 Civic?', 'Yes.'),
          pair('Tenho um Gol 2012, podem instalar?', 'Sim'),
        ]);
        const questions = [
          'Will these fit on my 2018 Civic?',
          'Will a roof box fit on these on my 2018 Civic?',
          'I sold my 2018 Civic. Will these fit my van?',
          'Serve no Gol 2012?',
        ];
        const found = await Promise.all(questions.map((question) => inWords('A', question)));
        expect(found.map(({ verdict }) => verdict)).toEqual(['FITS', 'UNKNOWN', 'UNKNOWN', 'UNKNOWN']);
      });

      it('quotes a condition, and is never a bare yes', async () => {
        await teach(partner, [pair('Does it fit the Ka 2015?', 'Fits the Ka 2015, but only without air conditioning')]);
        const found = await inWords('A', 'Will this fit my Ford Ka 2015?', 'verdict conditions reply');
        expect(found.verdict).toBe('FITS_WITH_CONDITIONS');
        expect(found.conditions.join()).toMatch(/without air conditioning/i);
        expect(found.reply).toMatch(/without air conditioning/i);
      });

      it('is UNKNOWN in a list’s gap, and ends an open range next year', async () => {
        await importList(partner, 'list', ['A,Uno,2008', 'A,Uno,2010', 'A,Onix,2020>']);
        expect(await verdicts('A', 'Uno 2009', `Onix ${thisYear + 1}`, `Onix ${thisYear + 2}`)).toEqual([
          'UNKNOWN',
          'FITS',
          'UNKNOWN',
        ]);
      });

      it('names the versions that fit, or asks for what would decide', async () => {
        await enterFact(partner, 'A', 'FULL', 'Gol 2012 engine=1.0');
        await enterFact(partner, 'A', 'FULL', 'Gol 2012 engine=1.6');
        await enterFact(partner, 'A', 'FULL', 'Gol 2014');
        await enterFact(partner, 'A', 'NONE', 'Gol 2014 engine=1.6');
        const ask = (item: string) =>
          compatibility(storefront, { sku: 'A', item: itemOf(item) }, 'verdict conditions missing { name options }');
        expect(await ask('Gol 2012')).toEqual({
          verdict: 'FITS_WITH_CONDITIONS',
          conditions: ['engine 1.0 or 1.6'],
          missing: [],
        });
        expect(await ask('Gol 2014')).toMatchObject({
          verdict: 'NEEDS_DETAIL',
          missing: [{ name: 'engine', options: ['1.6'] }],
        });
        expect(await ask('Gol')).toMatchObject({
          verdict: 'NEEDS_DETAIL',
          missing: [{ name: 'year', options: ['2012', '2014'] }],
        });
        expect(await verdicts('A', 'Gol 2014 engine=1.0', 'Gol 2014 engine=1.6')).toEqual(['FITS', 'DOES_NOT_FIT']);
      });

      it('is worded in the shopper’s language, else the store’s', async () => {
        await enterFact(partner, 'A', 'FULL', 'Corolla 2015');
        const replies = await Promise.all(
          ['Serve no Corolla 2015?', '¿Le queda al Corolla 2015?', 'Does it fit a 2015 Corolla?'].map((question) =>
            inWords('A', question, 'reply'),
          ),
        );
        expect(replies.map(({ reply }) => reply)).toEqual([
          'Sim, este produto serve no modelo Toyota Corolla 2015.',
          'Sí, este producto es compatible con el modelo Toyota Corolla 2015.',
          'Yes, this product fits the Toyota Corolla 2015.',
        ]);
        await admin.request(
          'mutation { updateFitmentSettings(input: { language: "pt-BR" }) { userErrors { code message } } }',
        );
        expect((await compatibility(storefront, { sku: 'A', item: itemOf('Corolla 2015') }, 'reply')).reply).toMatch(
          /^Sim/,
        );
      });

      it('shows a conversation’s words, masked, to partners and not to shoppers', async () => {
        await teach(partner, [pair('Serve no Gol 2012? Meu e-mail é ana@example.com', 'Serve sim.', { id: 'q1' })]);
        const evidenceFor = async (client: Client, item: string) =>
          compatibility(
            client,
            { sku: 'A', item: itemOf(item) },
            'evidence { question answer pairId } nearby { answer }',
          );
        const [own] = (await evidenceFor(partner, 'Gol 2012')).evidence;
        expect(own).toMatchObject({
          question: expect.stringMatching(/^Serve no Gol 2012/),
          answer: 'Serve sim.',
          pairId: 'q1',
        });
        expect(own.question).not.toContain('ana@');
        expect(await evidenceFor(storefront, 'Gol 2012')).toEqual({
          evidence: [{ question: null, answer: null, pairId: null }],
          nearby: null,
        });
        expect(await evidenceFor(partner, 'Gol 2013')).toEqual({ evidence: [], nearby: [{ answer: 'Serve sim.' }] });
        await partner.request('mutation { deleteQuestionAnswers(ids: ["q1"]) { deletedIds } }');
        expect(await verdicts('A', 'Gol 2012')).toEqual(['UNKNOWN']);
      });

      it('lets a universal product fit anything that nobody denied', async () => {
        await upsertProducts(partner, [{ sku: 'A', universal: true }]);
        await enterFact(partner, 'A', 'NONE', 'Uno 2010');
        expect(await verdicts('A', 'Gol 2012', 'iPhone 13', 'Uno 2010')).toEqual(['FITS', 'FITS', 'DOES_NOT_FIT']);
      });

      it('joins `ask` on a fit question, whose passage must name the item', async () => {
        await enterFact(partner, 'A', 'FULL', 'Golf 2013');
        await addManual(partner, 'rack', '# Roof rack\n\nThis rack fits the Volkswagen Golf 2012 to 2015.\n', {
          skus: ['A'],
        });
        const ask = async (question: string) =>
          (
            await storefront.request<any>(
              'query ($question: String!) { ask(input: { sku: "A", question: $question }) { outcome compatibility { verdict } } }',
              { question },
            )
          ).ask;
        expect(await ask('Does this rack fit the Volkswagen Golf 2013?')).toEqual({
          outcome: 'ANSWERED',
          compatibility: { verdict: 'FITS' },
        });
        expect((await ask('How much does the rack weigh?')).compatibility).toBeNull();
        expect(await ask('Does this rack fit the Volkswagen Gol 2013?')).toEqual({
          outcome: 'NO_ANSWER',
          compatibility: { verdict: 'UNKNOWN' },
        });
      });

      it.each([
        [{ sku: 'A' }, /exactly one of/],
        [{ sku: ' ', question: 'Gol?' }, /sku is empty/],
        [{ sku: 'A', item: { model: 'Gol', year: 12 } }, /from 1900 to 2100, not 12/],
        [{ sku: 'A', item: { model: 'Gol', domain: 'boat' } }, /no domain "boat"/],
        [{ sku: 'A', question: 'x'.repeat(2_001) }, /limit is 2000/],
      ])('is refused with the cause (%#)', (input, cause) =>
        expect(compatibility(storefront, input, 'verdict')).rejects.toThrow(cause),
      );
    });

    describe('people’s rulings', () => {
      it('settle a conflict between a list and an attendant, and a re-import respects that', async () => {
        await importList(partner, 'list', ['A,Uno,2008-2012']);
        await teach(partner, [pair('Serve no Uno 2010?', 'Não serve.')]);
        expect(await inWords('A', 'Serve no Uno 2010?', 'verdict reply')).toEqual({
          verdict: 'CONFLICTING',
          reply: null,
        });
        const [conflict, ...others] = await conflicts();
        expect(others).toEqual([]);
        expect(conflict).toMatchObject({
          item: { model: 'Uno', yearFrom: 2010, yearTo: 2010 },
          facts: [
            { type: 'NONE', source: 'CONVERSATION' },
            { type: 'FULL', source: 'LIST' },
          ],
        });
        await partner.request(
          'mutation ($input: SettleConflictInput!) { settleConflict(input: $input) { userErrors { code message } } }',
          {
            input: { id: conflict.id, keep: conflict.facts[0].id },
          },
        );
        await importList(partner, 'list', ['A,Uno,2009-2013']);
        expect(await verdicts('A', 'Uno 2009', 'Uno 2010', 'Uno 2013')).toEqual(['FITS', 'DOES_NOT_FIT', 'FITS']);
        expect(await conflicts()).toEqual([]);
      });

      it('retract and correct facts, with a history', async () => {
        const pairs = [pair('Serve no Gol 2012?', 'Serve sim.'), pair('Serve no Uno 2010?', 'Serve sim.')];
        const [gol, uno] = (await teach(partner, pairs)).map(({ facts }) => facts[0].id);
        await retractFact(partner, gol);
        await partner.request(
          'mutation ($input: CorrectFactInput!) { correctFact(input: $input) { userErrors { code message } } }',
          {
            input: { id: uno, fact: { type: 'FULL', item: itemOf('Uno 2011') }, note: 'Misread.' },
          },
        );
        expect((await teach(partner, pairs)).map(({ skipped }) => skipped)).toEqual(['RETRACTED', 'RETRACTED']);
        expect(await verdicts('A', 'Gol 2012', 'Uno 2010', 'Uno 2011')).toEqual(['UNKNOWN', 'UNKNOWN', 'FITS']);
        const { factHistory } = await partner.request<any>(
          '{ factHistory { nodes { action note withdrawn { item { model } } } } }',
        );
        expect(factHistory.nodes).toEqual([
          { action: 'CORRECTED', note: 'Misread.', withdrawn: [{ item: { model: 'Uno' } }] },
          { action: 'RETRACTED', note: null, withdrawn: [{ item: { model: 'Gol' } }] },
        ]);
        await expect(retractFact(partner, gol)).rejects.toMatchObject({ code: 'NOT_FOUND' });
        await expect(enterFact(partner, 'A', 'FULL', 'Gol')).rejects.toThrow(/needs: year/);
      });
    });

    describe('browsing', () => {
      beforeEach(async () => {
        await upsertProducts(partner, [
          ...['A', 'B', 'C', 'D', 'E'].map((sku) => ({ sku, category: 'Brake pads' })),
          { sku: 'F', category: 'Brake pads', active: false },
          { sku: 'G', category: 'Wipers' },
        ]);
        const fiestas = ['B', 'D', 'E', 'F', 'G'].map((sku) => `${sku},Fiesta,2011-2013`);
        await importList(partner, 'list', [
          ...fiestas,
          'C,Focus,2012',
          'B,Fiesta,2014',
          'B,Uno,2010',
          'B,Gol,2012',
          'F,Civic,2012',
        ]);
        await enterFact(partner, 'A', 'NONE', 'Fiesta 2012');
      });

      it('offers only active products of the category with evidence for that model and year', async () => {
        const field = `compatibility(input: { sku: "A", item: { model: "Fiesta", year: 2012 } }) { alternatives(${paged}) { nodes { product { sku } } ${pageInfo} } }`;
        const found = await allPages(storefront, field, (data) => data.compatibility.alternatives);
        expect(found.map(({ product }) => product.sku)).toEqual(['B', 'D', 'E']);
      });

      it('finds a fit by product, by vehicle and for a page of SKUs', async () => {
        const byCar = await allPages(
          storefront,
          `productsThatFit(input: { question: "fiesta 2012" }, ${paged}) { nodes { product { sku } } ${pageInfo} }`,
          (data) => data.productsThatFit,
        );
        expect(byCar.map(({ product }) => product.sku)).toEqual(['B', 'D', 'E', 'G']);
        const byProduct = await allPages(
          storefront,
          `product(sku: "B") { fits(${paged}) { nodes { item { model yearFrom yearTo } } ${pageInfo} } }`,
          (data) => data.product.fits,
        );
        expect(byProduct.map(({ item }) => Object.values(item).join(' '))).toEqual([
          'Fiesta 2011 2014',
          'Gol 2012 2012',
          'Uno 2010 2010',
        ]);
        const { compatibilities } = await storefront.request<any>(
          '{ compatibilities(input: { skus: ["C", "A", "B", "new"], item: { model: "Fiesta", year: 2012 } }) { verdict } }',
        );
        expect(compatibilities.map(({ verdict }: any) => verdict)).toEqual([
          'UNKNOWN',
          'DOES_NOT_FIT',
          'FITS',
          'UNKNOWN',
        ]);
      });

      it('gives menus of what active products fit', async () => {
        const menu = (name: string, args = '') =>
          allPages(storefront, `${name}(${args} ${paged}) { nodes ${pageInfo} }`, (data) => data[name]);
        expect(await menu('fitmentBrands')).toEqual(['Fiat', 'Ford', 'Volkswagen']);
        expect(await menu('fitmentModels', 'brand: "ford"')).toEqual(['Fiesta', 'Focus']);
        expect(await menu('fitmentYears', 'model: "Fiesta"')).toEqual([2014, 2013, 2012, 2011]);
      });
    });

    it('shares plain facts by GTIN between stores that opt in, and nothing else of theirs', async () => {
      const other = await system.newShop();
      const share = ({ admin: client }: Pick<Shop, 'admin'>, shareFacts: boolean) =>
        client.request(
          'mutation ($shareFacts: Boolean) { updateFitmentSettings(input: { shareFacts: $shareFacts }) { userErrors { code } } }',
          { shareFacts },
        );
      await upsertProducts(partner, [{ sku: 'A', gtin: '0036000291452' }]);
      await upsertProducts(other.partner, [{ sku: 'quixotic', gtin: '036000291452' }]);
      await expect(upsertProducts(partner, [{ sku: 'B', gtin: '036000291453' }])).rejects.toThrow(/check digit/);
      await teach(other.partner, [
        pair('Serve no Gol 2012?', 'Serve sim.', { id: 'quixotic', product: { sku: 'quixotic' } }),
      ]);
      await enterFact(other.partner, 'quixotic', 'CONDITIONAL', 'Uno 2010', { condition: 'quixotic' });
      await enterFact(other.partner, 'quixotic', 'FULL', 'Ka 2015');
      await enterFact(partner, 'A', 'NONE', 'Ka 2015');
      await enterFact(partner, 'A', 'FULL', 'Fox 2011');

      await share(other, true);
      expect(await verdicts('A', 'Gol 2012')).toEqual(['UNKNOWN']);
      await share({ admin }, true);
      expect(await verdicts('A', 'Gol 2012', 'Uno 2010', 'Ka 2015')).toEqual(['FITS', 'UNKNOWN', 'DOES_NOT_FIT']);
      expect(await verdictOf(other.storefront, 'quixotic', 'Fox 2011')).toBe('FITS');
      const { evidence } = await compatibility(
        admin,
        { sku: 'A', item: itemOf('Gol 2012') },
        'evidence { id source product { sku } question answer pairId }',
      );
      expect(evidence).toMatchObject([
        { source: 'SHARED', product: { sku: 'A' }, question: null, answer: null, pairId: null },
      ]);
      expect(Buffer.from(evidence[0].id, 'base64url').toString()).not.toContain('quixotic');
      await share(other, false);
      expect(await verdicts('A', 'Gol 2012')).toEqual(['UNKNOWN']);
    });

    describe('suggestions', () => {
      const fields = 'id product { sku } item { model yearFrom yearTo } timesAsked fillsGap similarProducts { sku }';
      const suggestions = () =>
        allPages(
          partner,
          `fitSuggestions(${paged}) { nodes { ${fields} } ${pageInfo} }`,
          (data) => data.fitSuggestions,
        );
      const nameOf = ({ product, item }: any) => `${product.sku} ${item.model} ${item.yearFrom}-${item.yearTo}`;
      const confirm = (input: object) =>
        partner.request(
          'mutation ($input: ConfirmFitSuggestionInput!) { confirmFitSuggestion(input: $input) { userErrors { code message } } }',
          { input },
        );
      beforeEach(() =>
        importList(partner, 'list', [
          ...[2008, 2010, 2020].map((year) => `A,Uno,${year}`),
          ...['B', 'C'].flatMap((sku) => [`${sku},Gol,2010-2012`, `${sku},Voyage,2010-2012`]),
          'D,Gol,2010-2012',
          'E,Civic,2015',
          'E,Civic,2017',
        ]),
      );

      it('come from gaps and from products alike, most asked first, and never reach a shopper', async () => {
        expect(await suggestions()).toMatchObject([
          { product: { sku: 'A' }, item: { yearFrom: 2009, yearTo: 2009 }, fillsGap: true, similarProducts: [] },
          {
            product: { sku: 'D' },
            item: { model: 'Voyage', yearFrom: 2010, yearTo: 2012 },
            similarProducts: [{ sku: 'B' }, { sku: 'C' }],
          },
          { product: { sku: 'E' }, item: { yearFrom: 2016 } },
        ]);
        expect(await verdicts('E', 'Civic 2016', 'Civic 2016', 'Fit 2016')).toEqual(['UNKNOWN', 'UNKNOWN', 'UNKNOWN']);
        expect(await inWords('D', 'Serve no Voyage 2012?', 'verdict reply')).toEqual({
          verdict: 'UNKNOWN',
          reply: null,
        });
        expect((await suggestions()).map((found) => `${found.timesAsked} ${nameOf(found)}`)).toEqual([
          '2 E Civic 2016-2016',
          '1 D Voyage 2012-2012',
          '0 A Uno 2009-2009',
          '0 D Voyage 2010-2011',
        ]);
        await expect(storefront.request('{ fitSuggestions { nodes { id } } }')).rejects.toMatchObject({
          code: 'FORBIDDEN',
        });
      });

      it('are confirmed, denied or dismissed in one step, and are not made again', async () => {
        const [uno, voyage, civic] = await suggestions();
        await confirm({ id: voyage.id });
        await confirm({ id: uno.id, type: 'NONE' });
        await partner.request('mutation ($id: ID!) { dismissFitSuggestion(id: $id) { userErrors { code message } } }', {
          id: civic.id,
        });
        expect([
          ...(await verdicts('D', 'Voyage 2011')),
          ...(await verdicts('A', 'Uno 2009')),
          ...(await verdicts('E', 'Civic 2016')),
        ]).toEqual(['FITS', 'DOES_NOT_FIT', 'UNKNOWN']);
        await expect(confirm({ id: voyage.id })).rejects.toMatchObject({ code: 'NOT_FOUND' });
        const { evidence } = await compatibility(partner, { sku: 'D', item: itemOf('Voyage 2011') }, 'evidence { id }');
        await retractFact(partner, evidence[0].id);
        expect(await suggestions()).toEqual([]);
      });

      it('are reached behind more products without any than one page looks at', async () => {
        await importList(partner, 'list', [
          ...Array.from({ length: 120 }, (_, index) => `P${index},Ka,2015`),
          'Z,Uno,2008',
          'Z,Uno,2010',
        ]);
        expect((await suggestions()).map(nameOf)).toEqual(['Z Uno 2009-2009']);
      });
    });
  });
}
