import type { Client } from '@answergraph/client';
import { beforeEach, describe, expect, it } from 'vitest';
import { useSystem, type Shop } from './support/system.ts';

const analyzeQuery = `query ($text: String!, $answer: String, $productTitle: String) {
  analyze(text: $text, answer: $answer, productTitle: $productTitle) {
    language intent confidence
    sentences { text tokens { text lemma type start end } }
    parts { intent text }
    entities { name value text start end confidence }
    items { brand model yearFrom attributes { name value } }
    answer {
      intent
      clauses { text label }
      statements { intent secondary condition item { model yearFrom yearTo } }
    }
  }
}`;
const addMutation = `mutation ($examples: [ExampleInput!]!) {
  addExamples(examples: $examples) { examples { id answer correction } userErrors { code message } }
}`;

async function analyze(client: Client, text: string, more: object = {}) {
  return (await client.request<any>(analyzeQuery, { text, ...more })).analyze;
}

async function learn(client: Client, sku: string, question: string, answer: string) {
  const { ingestQuestionAnswers } = await client.request<any>(
    `mutation ($pairs: [QuestionAnswerInput!]!) {
      ingestQuestionAnswers(input: { pairs: $pairs }) { results { skipped facts { type item { brand model yearFrom } } } }
    }`,
    { pairs: [{ product: { sku }, question, answer }] },
  );
  return ingestQuestionAnswers.results[0];
}

describe('understanding', () => {
  const system = useSystem();
  let shop: Shop;
  beforeEach(async () => void (shop = await system.newShop()));

  it.each([
    [
      'Good Morning. Does this armrest fit in Ford Fiesta Sedan year 2012 Rocam model?',
      'The advertised product is compatible',
      'FULL',
      'Ford',
      'Fiesta',
      2012,
      'FITS',
    ],
    ['Does this tire fits the palio 2014?', 'Yes the product fits your car', 'FULL', 'Fiat', 'Palio', 2014, 'FITS'],
    [
      'I have a ford ka 2013 sedan can I buy the product?',
      "Unfortunately this product doesn't fit in your car",
      'NONE',
      'Ford',
      'Ka',
      2013,
      'DOES_NOT_FIT',
    ],
  ])(
    'learns the worked pair of the fitment paper: %s',
    async (question, answer, type, brand, model, yearFrom, verdict) => {
      expect((await learn(shop.partner, 'A', question, answer)).facts).toEqual([
        { type, item: { brand, model, yearFrom } },
      ]);
      const { compatibility } = await shop.storefront.request<any>(
        `query ($question: String!) { compatibility(input: { sku: "A", question: $question }) { verdict } }`,
        { question },
      );
      expect(compatibility.verdict).toBe(verdict);
    },
  );

  it('learns nothing from gibberish', async () => {
    expect(await learn(shop.partner, 'A', 'Serve no Gol 2012?', 'qwpl zzk')).toEqual({
      facts: [],
      skipped: 'ANSWER_UNDECIDED',
    });
  });

  it('analyses a question and its answer', async () => {
    const text = 'Does it fit a 2012 Civic 1.8? Is there a warranty?';
    const analysis = await analyze(shop.partner, text, { answer: 'No, only the 2015 to 2018.' });
    expect(analysis).toMatchObject({
      language: 'en',
      intent: 'COMPATIBILITY',
      sentences: [{ text: 'Does it fit a 2012 Civic 1.8?' }, { text: 'Is there a warranty?' }],
      parts: [{ intent: 'COMPATIBILITY' }, { intent: 'OTHER', text: 'Is there a warranty' }],
      items: [{ brand: 'Honda', model: 'Civic', yearFrom: 2012, attributes: [{ name: 'engine', value: '1.8' }] }],
      answer: {
        intent: 'NONE',
        clauses: [{ label: 'denies' }, { label: 'only', text: 'only the 2015 to 2018' }],
        statements: [
          { intent: 'NONE', secondary: false, item: { yearFrom: 2012 } },
          { intent: 'FULL', secondary: true, item: { model: 'Civic', yearFrom: 2015, yearTo: 2018 } },
        ],
      },
    });
    const tokens = analysis.sentences.flatMap((sentence: any) => sentence.tokens);
    expect(tokens[0]).toMatchObject({ text: 'Does', lemma: 'do' });
    for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
  });

  it.each([
    ['Serve no Peugeot 2008 ano 2019?', ['brand Peugeot', 'model 2008', 'year 2019']],
    ['🚗🚗 cabe no Gol 2015?', ['model Gol', 'year 2015']],
    ['serve no palio2014?', ['model palio', 'year 2014']],
    ['serve no hb20 2016?', ['model hb20', 'year 2016']],
  ])('finds one entity a span, at UTF-16 offsets: %s', async (text, expected) => {
    const { entities, answer } = await analyze(shop.partner, text);
    expect(entities.map(({ name, start, end }: any) => `${name} ${text.slice(start, end)}`)).toEqual(expected);
    expect(answer).toBeNull();
  });

  it('refuses to analyse an empty or huge text, or for a storefront key', async () => {
    await expect(analyze(shop.partner, ' ')).rejects.toMatchObject({ code: 'QUESTION_EMPTY' });
    await expect(analyze(shop.partner, 'a'.repeat(2_001))).rejects.toMatchObject({ code: 'QUESTION_TOO_LONG' });
    await expect(analyze(shop.partner, 'Fits?', { answer: 'a'.repeat(10_001) })).rejects.toThrow('the limit is 10000');
    await expect(analyze(shop.storefront, 'Fits?')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  it('learns in a domain that the store defines', async () => {
    await shop.admin.request(`mutation {
      defineDomain(input: { name: "espresso machine" }) { userErrors { code } }
      addCatalogueModels(models: [{ domain: "espresso machine", brand: "Cafeo", model: "Baristella 300" }]) { changed }
    }`);
    const { facts } = await learn(shop.partner, 'GASKET', 'will it fit my baristella 300?', 'Yes it will.');
    expect(facts).toEqual([{ type: 'FULL', item: { brand: 'Cafeo', model: 'Baristella 300', yearFrom: null } }]);
  });

  it("learns by the store's examples, which it lists masked and removes", async () => {
    const examples = [
      { question: 'Serve no Gol 2012?', answer: 'Zerinho bala', answerIntent: 'FULL' },
      { question: 'Serve no Gol 2012?', answer: 'Escreva para ana@example.com', answerIntent: 'UNDECIDED' },
    ];
    const [slang, mail] = (await shop.partner.request<any>(addMutation, { examples })).addExamples.examples;
    expect(mail.answer).not.toContain('ana@');
    expect((await learn(shop.partner, 'A', 'Serve no Uno 2010?', 'Zerinho bala!')).facts).toMatchObject([
      { type: 'FULL' },
    ]);

    const list = `query ($after: String) { examples(first: 1, after: $after) { nodes { id } pageInfo { endCursor } } }`;
    const first = (await shop.partner.request<any>(list)).examples;
    const second = (await shop.partner.request<any>(list, { after: first.pageInfo.endCursor })).examples;
    expect([...first.nodes, ...second.nodes]).toEqual([{ id: slang.id }, { id: mail.id }]);

    const removal = `mutation ($ids: [ID!]!) { removeExamples(ids: $ids) { removedIds } }`;
    const { removeExamples } = await shop.partner.request<any>(removal, { ids: [slang.id, 'never-seen'] });
    expect(removeExamples.removedIds).toEqual([slang.id]);
    expect((await learn(shop.partner, 'B', 'Serve no Uno 2010?', 'Zerinho bala!')).facts).toEqual([]);
  });

  it('adds no example if one of them teaches nothing', async () => {
    const examples = [{ question: 'Rola?', questionIntent: 'COMPATIBILITY' }, { question: 'Rola?' }];
    await expect(shop.partner.request(addMutation, { examples })).rejects.toThrow('examples.1 needs a questionIntent');
    expect((await shop.partner.request<any>('{ examples { nodes { id } } }')).examples.nodes).toEqual([]);
  });
});
