import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { evaluateManuals, readManualsSet, startAll, waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { Runtime } from '@answergraph/service';
import { beforeAll, describe, expect, it } from 'vitest';
import { createKey, temporaryFolder } from './support/processes.ts';
import { addManual, useSystem, type Shop } from './support/system.ts';

const calibration = join(import.meta.dirname, '../bench/calibration');
const manualOf = (path: string) => readFileSync(join(calibration, path), 'utf8');
const dishwasher = manualOf('english/documents/dishwasher.md');
const router = manualOf('english/documents/router.md');
const patience = { timeout: 120_000, interval: 200 };

async function ask(client: Client, question: string, more: object = {}) {
  const { ask } = await client.request<any>(
    `query ($input: AskInput!) { ask(input: $input) { outcome answers {
      text sentence sentenceSpan { start end } highlights { start end } steps confidence accepted relaxation
      citation { document { key } headings } citations { document { key } } } } }`,
    { input: { question, ...more } },
  );
  return ask;
}

const first = async (client: Client, question: string, more: object = {}) =>
  (await ask(client, question, more)).answers[0];

async function updateSettings({ admin }: Shop, input: object) {
  const { updateSearchSettings } = await admin.request<any>(
    `mutation ($input: SearchSettingsInput!) {
      updateSearchSettings(input: $input) { searchSettings { minConfidence } userErrors { code message } } }`,
    { input },
  );
  return updateSearchSettings;
}

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`ask on ${engine.name}`, () => {
    const system = useSystem(engine);
    let shopper: Client;
    beforeAll(async () => {
      const { partner, storefront } = await system.newShop();
      await addManual(partner, 'dishwasher', dishwasher, { skus: ['LUM-600'] });
      await addManual(partner, 'router', router, { skus: ['HAL-7'] });
      await addManual(partner, 'returns', '# Returns\n\nYou may return any product within 30 days.', { general: true });
      shopper = storefront;
    });

    it('quotes the manual, with its place and the words that matched', async () => {
      const answer = await first(shopper, 'How often should the filters be cleaned?');
      expect(answer).toMatchObject({
        sentence: 'Clean the filters once a week.',
        accepted: true,
        citation: { document: { key: 'dishwasher' }, headings: ['Lumen DW60 dishwasher', 'Care', 'Filters'] },
      });
      const slice = ({ start, end }: any) => answer.text.slice(start, end);
      expect(slice(answer.sentenceSpan)).toBe(answer.sentence);
      expect(answer.highlights.map(slice)).toEqual(['Clean', 'filters']);
    });

    it('finds an answer that shares no word with the question', async () => {
      const answer = await first(shopper, 'Is there a warranty?', { sku: 'LUM-600', includeUncertain: true });
      expect(answer).toMatchObject({ relaxation: 'MEANING', text: expect.stringContaining('two years') });
    });

    it('keeps to the manuals of a product and the general ones', async () => {
      const keysOf = async (more: object) => {
        const { answers } = await ask(shopper, 'water', { ...more, includeUncertain: true, first: 50 });
        return new Set(answers.map(({ citation }: any) => citation.document.key));
      };
      expect(await keysOf({ sku: 'HAL-7' })).toEqual(new Set(['router', 'returns']));
      expect(await keysOf({ documentKeys: ['router'] })).toEqual(new Set(['router']));
      expect(await keysOf({ sku: 'HAL-7', documentKeys: ['dishwasher'] })).toEqual(new Set());
    });

    it('answers within a manual as if the store had no other', async () => {
      const alone = await system.newShop();
      await addManual(alone.partner, 'router', router);
      const input = { documentKeys: ['router'], includeUncertain: true };
      const among = await ask(shopper, 'How do I connect the water or the modem?', input);
      expect(among.answers).toHaveLength(10);
      expect(among).toEqual(await ask(alone.storefront, 'How do I connect the water or the modem?', input));
    });

    it('runs the tiers of the paper on request', async () => {
      const relaxed = (question: string) => first(shopper, question, { strategy: 'RELAXATION' });
      expect(await relaxed('When are updates installed?')).toMatchObject({
        relaxation: 'ALL_TOKENS',
        sentence: expect.stringContaining('between 3 and 5'),
      });
      expect(await relaxed('How far may the drain hose be extended?')).toMatchObject({
        relaxation: 'SOME_TOKENS',
        sentence: 'The hose can be extended to four metres.',
      });
    });
  });
}

describe('finding the answer', () => {
  const system = useSystem();
  async function shopWith(manuals: Record<string, string>, more: Record<string, object> = {}): Promise<Shop> {
    const shop = await system.newShop();
    for (const [key, text] of Object.entries(manuals)) await addManual(shop.partner, key, text, more[key]);
    return shop;
  }
  let shopper: Client;
  beforeAll(async () => {
    ({ storefront: shopper } = await shopWith({ dishwasher, router }));
  });

  it.each(['HYBRID', 'RELAXATION'])('says so when the manuals hold no answer, by %s', async (strategy) => {
    for (const question of ['How long do I boil an egg?', 'qwpl zzk', '???', 'the', 'Does the router work with Alexa?'])
      expect(await ask(shopper, question, { strategy })).toEqual({ outcome: 'NO_ANSWER', answers: [] });
  });

  it('does not take the only sentence of a store for an answer', async () => {
    const { storefront } = await shopWith({ press: 'Unplug the press before cleaning it.' });
    expect((await ask(storefront, 'How long do I boil an egg?')).outcome).toBe('NO_ANSWER');
    expect((await ask(storefront, 'What should I do before cleaning?')).outcome).toBe('ANSWERED');
    expect((await ask((await system.newShop()).storefront, 'Anything?')).outcome).toBe('NO_ANSWER');
  });

  it('lists uncertain passages on request: best first, short, and none twice', async () => {
    const { answers } = await ask(shopper, 'How long do I boil an egg?', { includeUncertain: true, first: 20 });
    const confidences = answers.map(({ confidence }: any) => confidence);
    expect(confidences).toEqual(confidences.toSorted((one: number, other: number) => other - one));
    expect(new Set(answers.map(({ sentence }: any) => sentence)).size).toBe(20);
    expect(answers.filter(({ accepted, text }: any) => accepted || text.length > 500)).toEqual([]);
  });

  it('gives the steps of a how-to in order', async () => {
    const { steps } = await first(shopper, 'How do I add salt to the softener?');
    expect(steps.map((step: string) => step.slice(0, 7))).toEqual(['1. Pull', '2. Unsc', '3. Pour', '4. Add ']);
  });

  it('gives the answer of an FAQ, not its question', async () => {
    const { storefront } = await shopWith({
      faq: 'Can I freeze the jar?\n\nYes, down to minus 18 degrees.\n\nIs the lid recyclable?\n\nNo, it holds silicone.',
    });
    expect((await first(storefront, 'Can the jar be frozen?')).sentence).toBe('Yes, down to minus 18 degrees.');
  });

  it.each(['E41', 'What is E-41?', 'It shows e 41', 'What does error 41 mean?'])('reads "%s" as E41', async (text) => {
    const { answers } = await ask(shopper, text);
    expect(answers.map(({ sentence }: any) => sentence)).toEqual([expect.stringContaining('Code: E41')]);
  });

  it.each(['What does E44 mean?', 'What does error e-44 mean?', 'What does F41 mean?'])(
    'takes no look-alike for "%s"',
    async (question) => {
      expect((await ask(shopper, question)).outcome).toBe('NO_ANSWER');
    },
  );

  it('finds a code among fifty siblings', async () => {
    const lines = Array.from({ length: 51 }, (_, at) => `- ERR-${4450 + at}: Sensor fault. Restart unit ${at}.`);
    const { storefront } = await shopWith({ codes: `# Codes\n\n${lines.join('\n')}` });
    for (const question of ['ERR-4471', 'err 4471', '4471', 'What does ERR4471 mean?'])
      expect((await first(storefront, question))?.text).toContain('ERR-4471');
  });

  it('reads "error 1" as E1 although the manual has that number elsewhere', async () => {
    const { storefront } = await shopWith({
      oven: '# Oven\n\n## Use\n\nPreheat for 1 minute.\n\n## Faults\n\n| Code | Cause |\n|---|---|\n| E1 | The door is open |\n| E2 | The fan is stuck |',
    });
    expect((await first(storefront, 'What does error 1 mean?'))?.sentence).toContain('door is open');
  });

  it('finds E41 in a manual that writes "error 41"', async () => {
    const { storefront } = await shopWith({
      oven: '# Oven\n\n## Door\n\nError 41 means that the door is open.\n\n## Fan\n\nError 14 means that the fan is stuck.',
    });
    expect((await first(storefront, 'What does E41 mean?'))?.sentence).toContain('door is open');
  });

  it.each([
    ['e14', 'does not drain'],
    ['Hello, how often do I clean the filters? Thanks, John', 'once a week'],
    ['Does it work with 3 bar water pressure?', 'between 0.5 and 8 bar'],
  ])('answers "%s"', async (question, words) => {
    expect((await first(shopper, question))?.sentence).toContain(words);
  });

  it('forgives typos', async () => {
    expect((await first(shopper, 'how often to claen the filtres'))?.sentence).toBe('Clean the filters once a week.');
  });

  it("applies a store's synonyms and its threshold at once", async () => {
    const shop = await shopWith({ dishwasher });
    const question = 'How do I clean the whirligigs?';
    await updateSettings(shop, { synonyms: [['whirligig', 'spray arm']] });
    expect((await first(shop.storefront, question))?.citation.headings.at(-1)).toBe('Spray arms');
    await updateSettings(shop, { minConfidence: 1 });
    expect((await ask(shop.storefront, question)).outcome).toBe('NO_ANSWER');
    await expect(updateSettings(shop, { minConfidence: 2 })).rejects.toThrow(/minConfidence/);
  });

  it('prefers the manual that a question names, and cites a shared sentence in each', async () => {
    const kettle = (name: string, litres: string) =>
      `# ${name} kettle\n\n## Use\n\n### Filling\n\nIt holds ${litres} litres of water.\n\n### Care\n\nUnplug before cleaning.`;
    const { storefront } = await shopWith(
      { one: kettle('Aria', '1.2'), two: kettle('Borea', '1.7') },
      { one: { skus: ['KT-100'] }, two: { skus: ['KT-200'] } },
    );
    for (const [name, litres] of Object.entries({ Aria: '1.2', Borea: '1.7', KT100: '1.2', 'kt 200': '1.7' }))
      expect((await first(storefront, `How much water does the ${name} hold?`))?.sentence).toContain(litres);
    const { answers } = await ask(storefront, 'Must I unplug it before cleaning?');
    expect(answers.map(({ citations }: any) => citations.map(({ document }: any) => document.key))).toEqual([
      ['one', 'two'],
    ]);
  });

  it('accepts a passage for a question about fit only if it names the item', async () => {
    const { storefront } = await shopWith({
      rack: '# Roof rack\n\nThis rack fits the Volkswagen Golf 2012 to 2015 and the Jeep Grand Cherokee.',
    });
    const outcomes: Record<string, string> = {};
    for (const item of ['Golf 2013', 'Grand Cherokee', 'Gol 2013', 'golf 2018', 'Cherokee', 'Zorblax 3000', 'zorblax'])
      outcomes[item] = (await ask(storefront, `Does this rack fit the ${item}?`)).outcome;
    expect(Object.keys(outcomes).filter((item) => outcomes[item] === 'ANSWERED')).toEqual([
      'Golf 2013',
      'Grand Cherokee',
    ]);
  });

  it('answers and refuses in Portuguese, Spanish, Italian, English and German, in one store', async () => {
    const { storefront } = await shopWith({
      pt: manualOf('multilingual/documents/ar-condicionado.md'),
      es: manualOf('multilingual/documents/cafetera.md'),
      it: manualOf('multilingual/documents/robot.md'),
      en: router,
      de: '# Wasserkocher\n\nDer Wasserkocher muss alle drei Monate mit Zitronensäure entkalkt werden. Das Kabel ist einen Meter lang und darf nicht geknickt werden.',
    });
    const answers = {
      'Quantas pilhas o controle usa?': 'duas pilhas',
      '¿Qué capacidad tiene el depósito?': '1,8 litros',
      'Ogni quanto va sostituita la spazzola laterale?': 'sei mesi',
      'How many LAN ports does the router have?': 'four gigabit',
      'Wie oft muss der Wasserkocher entkalkt werden?': 'drei Monate',
    };
    for (const [question, words] of Object.entries(answers))
      expect((await first(storefront, question))?.sentence).toContain(words);
    for (const question of ['Como cozinhar um ovo?', '¿Quién ganó el mundial?', 'Che tempo fa a Roma?'])
      expect((await ask(storefront, question)).outcome).toBe('NO_ANSWER');
  });

  it('answers a Portuguese question from an English manual once crossLanguage is on', async () => {
    const shop = await shopWith({ dishwasher });
    await updateSettings(shop, { crossLanguage: true });
    await expect
      .poll(
        async () => (await first(shop.storefront, 'Com que frequência devo limpar os filtros?'))?.sentence,
        patience,
      )
      .toBe('Clean the filters once a week.');
  });

  it('stays accurate and calibrated on the English set that its confidence was fitted to', async () => {
    const { documents, questions } = readManualsSet(join(calibration, 'english'));
    const sample = questions.filter((_, at) => at % 4 === 0);
    const score = await evaluateManuals((await system.newShop()).partner, { documents, questions: sample });
    expect(score.precisionAt1).toBeGreaterThan(0.8);
    expect(score.calibrationError).toBeLessThan(0.15);
  });
});

it('re-indexes in the background for another vector model, and answers meanwhile', async () => {
  await using cleanUp = new AsyncDisposableStack();
  const data = temporaryFolder(cleanUp);
  const key = await createKey(data, 'shop', 'partner');
  async function running(env: object, work: (client: Client) => Promise<void>): Promise<void> {
    await using runtime = new Runtime(data, {
      ...process.env,
      ANSWERGRAPH_LOG_LEVEL: 'warn',
      DATABASE_URL: undefined,
      ...env,
    });
    const url = await startAll(runtime, { host: '127.0.0.1', port: 0 });
    await waitUntilReady(url);
    await work(new Client({ url, key }));
  }
  function storedModels(): unknown[] {
    using database = new DatabaseSync(join(data, 'document-qa.sqlite'), { readOnly: true });
    return database
      .prepare('select distinct model from passage_vectors')
      .all()
      .map(({ model }) => model);
  }

  await running({}, (client) => addManual(client, 'dishwasher', dishwasher));
  const [before] = storedModels();
  await running({ ANSWERGRAPH_ENGLISH_VECTOR_MODEL: 'Xenova/all-MiniLM-L6-v2' }, async (client) => {
    const sentence = async () => (await first(client, 'How often should the filters be cleaned?')).sentence;
    expect(await sentence()).toBe('Clean the filters once a week.');
    await expect.poll(storedModels, patience).not.toContain(before);
    expect(storedModels()).toHaveLength(1);
    expect(await sentence()).toBe('Clean the filters once a week.');
  });
});
