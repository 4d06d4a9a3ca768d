import { readFile } from 'node:fs/promises';
import { text as readBody } from 'node:stream/consumers';
import { Client, verifyWebhook } from '@answergraph/client';
import { heading, makePdf, write } from '@answergraph/document-qa/parsing/fixtures';
import { makeWorkbook } from '@answergraph/tables/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { chromiumPath } from './support/browser.ts';
import { button, dropFile, expectAccessible, expectText, field, link, useBrowser } from './support/console.ts';
import { listen } from './support/http.ts';
import { operatorKey, startDemo, temporaryFolder } from './support/processes.ts';
import { addManual } from './support/system.ts';

describe.skipIf(!chromiumPath)('the console (needs chromium on the PATH)', () => {
  const cleanUp = new AsyncDisposableStack();
  const openTab = useBrowser();
  let demo: Awaited<ReturnType<typeof startDemo>>;
  let shop: Client;
  beforeAll(async () => {
    const env = { ANSWERGRAPH_OPERATOR_KEY: operatorKey, ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' };
    demo = await startDemo(temporaryFolder(cleanUp), cleanUp, env);
    shop = new Client(demo);
  });
  afterAll(() => cleanUp.disposeAsync());

  async function open(path: string, key = demo.key) {
    const page = await openTab(`${demo.url}/#key=${key}`);
    await page.getByRole('heading', { name: 'Ask', exact: true }).waitFor();
    await page.goto(`${demo.url}/#${path}`);
    return page;
  }

  async function newStore(name: string) {
    const operator = new Client({ url: demo.url, key: operatorKey });
    const { createStore } = await operator.request<any>(
      'mutation ($name: String!) { createStore(name: $name) { secret } }',
      { name },
    );
    return { key: createStore.secret as string, client: new Client({ url: demo.url, key: createStore.secret }) };
  }

  async function newKey(role: string) {
    return (await shop.request<any>(`mutation { createKey(input: { role: ${role} }) { secret key { id } } }`))
      .createKey;
  }

  const verdictOf = async (sku: string, model: string, year: number, client = shop) =>
    (await client.compatibility({ sku, item: { model, year } })).verdict;

  it('has something to show on every page of the example shop, accessibly in light and dark', async () => {
    const page = await open('/ask');
    const pages = {
      '/ask': 'Will these fit my 2018 Honda Civic?',
      '/ask?q=How+do+I+descale+the+kettle': 'Choose a node',
      '/manuals': 'Ridgeway 120 Roof Bars',
      '/manuals/read?key=kettle.md': 'white vinegar',
      '/manuals/index?key=kettle.md': 'Error code',
      '/manuals/versions?key=returns.md': '1 section added, 1 changed',
      '/manuals/settings?key=kettle.md': 'KETTLE-17',
      '/fitment/check?q=2018+Honda+Civic': 'Clearview 650 Wiper Blades',
      '/fitment/products': 'Oil filters',
      '/fitment/products?sku=ROOF-BARS-120': 'Volkswagen Golf',
      '/fitment/import': 'Drop the file here',
      '/fitment/lists': 'example-list',
      '/fitment/conflicts': 'Volkswagen Golf 2020',
      '/fitment/suggestions': 'Ford Focus 2016',
      '/fitment/history': 'Ridgeway Load Straps',
      '/inbox/waiting': 'Asked 2 times',
      '/inbox/answers': 'stainless steel',
      '/insights': 'Subaru Outback 2021',
      '/keys': 'In use here',
      '/settings': 'MiniLM',
    };
    for (const [index, [path, text]] of Object.entries(pages).entries()) {
      await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
      await page.goto(`${demo.url}/#${path}`);
      await expectText(page.getByRole('main'), text);
      expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
      await expectAccessible(page);
    }
  }, 300_000);

  it('takes a newcomer from the printed link to an answer from their PDF, its graph and its passage', async () => {
    const sentence = 'To change the bulb, turn the glass cover to the left and pull it off.';
    const pdf = await makePdf([
      (first) => {
        heading(first, 80, 'Assembly');
        write(first, 120, 'Screw the pole into the foot until it is tight. Put the shade on top of the pole.');
      },
      (second) => {
        heading(second, 80, 'Maintenance');
        write(second, 120, ['Dust the shade with a dry cloth every month.', sentence]);
      },
    ]);
    const page = await openTab(/http:\S+#key=\S+/.exec(demo.printed)![0]);
    await page.getByRole('link', { name: 'Add a manual' }).click();
    expect(page.url()).not.toContain(demo.key);

    await dropFile(page, 'photo.gif', 'GIF89a');
    await expectText(page.getByRole('alert'), 'photo.gif');
    await dropFile(page, 'lamp #1 100%.pdf', pdf);
    await link(page.getByRole('listitem').filter({ hasText: 'lamp #1' }), 'Ask it').click();
    await field(page, 'Question').fill('How do I change the bulb?');
    await page.keyboard.press('Enter');
    const answer = page.getByRole('article', { name: 'Answer' });
    expect(await answer.locator('mark').innerText()).toBe(sentence);
    expect(await answer.innerText()).toMatch(/Maintenance\s+Page 2\s+\d+% confidence/);

    await page.getByRole('button', { name: /^Document/ }).click();
    await button(page, 'Show what it contains').click();
    await page.getByRole('button', { name: /^Chapter Assembly/ }).waitFor();

    await link(page, 'Open in manual').click();
    await page.getByRole('navigation', { name: 'Outline' }).waitFor();
    expect(await page.locator('mark').innerText()).toBe(sentence);
  });

  it('takes a newcomer from their spreadsheet, through a preview and a mapping, to a verdict', async () => {
    const page = await open('/fitment');
    const rows = [
      ['Thing', 'Make', 'Model', 'Years'],
      ['PAD-1', 'Ford', 'Fiesta', '2012-2014'],
      ['PAD-1', 'Ford', 'Focus', 'someday'],
    ];
    await dropFile(page, 'pads.xlsx', makeWorkbook([{ name: 'Pads', rows }]));
    await expectText(page.getByRole('alert'), 'what each column holds');
    await field(page, 'Thing').selectOption('SKU');
    await expectText(page.getByRole('group', { name: 'First rows' }), 'Ford Fiesta 2012–2014');
    await expectText(page.getByRole('group', { name: 'Rows with a problem' }), 'someday');
    await expectAccessible(page);
    expect(await verdictOf('PAD-1', 'Fiesta', 2013)).toBe('UNKNOWN');

    await button(page, 'Import 1 row').click();
    await link(page, 'Check a vehicle').click();
    const verdict = page.getByRole('region', { name: 'Verdict' });
    await expectText(verdict, 'From the list pads.xlsx, line 2');
    expect(await verdict.getByRole('heading', { level: 2 }).innerText()).toBe('Fits');

    await link(page, 'Import').click();
    await page.getByText('Drop the file here').waitFor();
    await dropFile(
      page,
      'pads.xlsx',
      makeWorkbook([
        {
          name: 'Pads',
          rows: [
            ['SKU', 'Model', 'Year'],
            ['PAD-1', 'Focus', '2015'],
          ],
        },
      ]),
    );
    await expectText(page.getByRole('main'), 'drops 1 of its 1 fact');
    expect(await button(page, 'Import 1 row').isDisabled()).toBe(true);
    await field(page, 'Drop them all the same').check();
    await button(page, 'Import 1 row').click();
    await link(page, 'Check a vehicle').waitFor();
    expect(await verdictOf('PAD-1', 'Fiesta', 2013)).toBe('UNKNOWN');
  });

  it('walks the coverage grid by keyboard, corrects a fact, settles a conflict and confirms a suggestion', async () => {
    const page = await open('/fitment/products?sku=ROOF-BARS-120');
    await button(page, 'Ford Focus 2015: Fits').focus();
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    const verdict = page.getByRole('region', { name: 'Verdict' });
    await expectText(verdict, 'fits the Honda Civic 2016');

    await button(page, 'Jeep Wrangler 2020: Does not fit').click();
    await expectText(verdict, 'Will they go on my Jeep Wrangler 2020?');
    await button(verdict, 'Correct').click();
    const dialog = page.getByRole('dialog');
    await field(dialog, 'The product').selectOption('CONDITIONAL');
    await field(dialog, 'Condition').fill('Only with a hard top');
    await expectAccessible(page);
    await button(dialog, 'Correct').click();
    await button(page, 'Jeep Wrangler 2020: Fits on a condition').waitFor();

    await link(page, 'Conflicts').click();
    await button(page.getByRole('listitem').filter({ hasText: 'Does not fit' }), 'This is right').click();
    await button(dialog, 'Settle').click();
    await page.getByText('No conflicts').waitFor();
    expect([await verdictOf('ROOF-BARS-120', 'Golf', 2019), await verdictOf('ROOF-BARS-120', 'Golf', 2020)]).toEqual([
      'FITS',
      'DOES_NOT_FIT',
    ]);

    await link(page, 'Suggestions').click();
    await button(page.getByRole('row', { name: /^Ridgeway 120 Roof Bars Ford Focus 2016/ }), 'It fits').click();
    await expect.poll(() => verdictOf('ROOF-BARS-120', 'Focus', 2016)).toBe('FITS');
  });

  it('shows a new question without a reload, what its answer taught, and takes a correction', async () => {
    const { key, client } = await newStore('inbox');
    const page = await open('/inbox', key);
    await page.getByText('Nothing is waiting').waitFor();
    for (const [text, year] of [
      ['Does it fit a 2019 Toyota Camry?', 2019],
      ['Does it fit a 2014 Toyota Camry?', 2014],
    ] as const) {
      await client.submitQuestion({ sku: 'MAT-1', text });
      await page.getByRole('link', { name: text }).click();
      await expectText(page.getByRole('region', { name: 'Conversation' }), `Understood: Toyota Camry ${year}`);
    }
    await field(page, 'Your answer').fill('Yes, it fits.');
    await button(page, 'Send answer').click();
    await expectText(page.locator('section', { hasText: 'What this answer taught' }), 'Fits Toyota Camry 2014');
    await expectAccessible(page);

    await button(page, 'Correct').click();
    await field(page, 'Up to year').fill('2016');
    await button(page, 'Save').click();
    await page.getByText('Toyota Camry 2014–2016').waitFor();
    expect(await verdictOf('MAT-1', 'Camry', 2016, client)).toBe('FITS');
  });

  it('saves settings, and then has replies approved', async () => {
    const { key, client } = await newStore('approval');
    await client.ingestQuestionAnswers([
      { product: { sku: 'MAT-1' }, question: 'Does it fit a 2019 Toyota Camry?', answer: 'Yes, it fits.' },
    ]);
    const page = await open('/settings', key);
    await page.getByLabel('Approve automatic replies first').check();
    await button(page.getByRole('region', { name: 'Replies' }), 'Save').click();
    await page.getByText('Saved.').waitFor();
    const { id, state } = await client.submitQuestion({ sku: 'MAT-1', text: 'Will it fit my Camry 2019?' });
    expect(state).toBe('AWAITING_APPROVAL');
    await page.goto(`${demo.url}/#/inbox/waiting?id=${id}`);
    await button(page, 'Approve').click();
    await expectText(page.getByRole('region', { name: 'Conversation' }), 'Answered automatically');
  });

  it('shows markup in names, titles, manuals and questions as text', async () => {
    const markup = '<img src=x onerror=alert(1)><i>x</i>';
    const { key, client } = await newStore(markup);
    const escaped = markup.replaceAll('<', '\\<');
    await addManual(
      client,
      markup,
      `# ${escaped}\n\nTo reset the router, hold the ${escaped} button for ten seconds.`,
      { skus: [markup] },
    );
    await client.ingestQuestionAnswers([
      {
        product: { sku: markup, title: markup },
        question: 'Does it fit a 2019 Toyota Camry?',
        answer: 'Yes, it fits.',
      },
    ]);
    const { id } = await client.submitQuestion({ sku: markup, text: `When will my order arrive? ${markup}` });
    const page = await open('/ask', key);
    const encoded = encodeURIComponent(markup);
    for (const path of [
      '/ask?q=How+do+I+reset+the+router',
      '/manuals',
      `/manuals/read?key=${encoded}`,
      `/fitment/check?sku=${encoded}&q=Camry+2019`,
      `/inbox/waiting?id=${id}`,
      '/insights',
    ]) {
      await page.goto(`${demo.url}/#${path}`);
      await page.reload();
      await expectText(page.getByRole('main'), markup);
      expect(await page.locator('img[src=x], i').count()).toBe(0);
    }
  });

  it('makes a key, and a webhook whose test event carries the secret shown', async () => {
    const received: { body: string; headers: any }[] = [];
    const receiver = await listen(
      cleanUp,
      (request, response) =>
        void readBody(request).then((body) => {
          received.push({ body, headers: request.headers });
          response.end();
        }),
    );
    const page = await open('/keys', (await newStore('integration')).key);
    const create = async () => {
      await button(page, 'Create').click();
      const secret = await field(page, 'Secret').inputValue();
      await button(page, 'Done').click();
      return secret;
    };
    await button(page, 'New key').click();
    await field(page, 'Role').selectOption('PARTNER');
    expect(await new Client({ url: demo.url, key: await create() }).request('{ store { role } }')).toEqual({
      store: { role: 'PARTNER' },
    });

    await link(page, 'Webhooks').click();
    await button(page, 'New webhook').click();
    await field(page, 'URL').fill(receiver);
    const secret = await create();
    await button(page, 'Send a test').click();
    await expectText(page.getByRole('group', { name: 'Deliveries' }), 'Delivered');
    expect(verifyWebhook(secret, received[0]!.headers, received[0]!.body)).toMatchObject({ type: 'webhook.ping' });
    await expectAccessible(page);
  });

  it('runs SPARQL, and GraphiQL with the key', async () => {
    const page = await open('/explorer/sparql');
    for (const [example, found] of Object.entries({
      'Products for each model': 'Corolla',
      'What is said of a car': 'WIPERS-650',
      'Learned from answers': 'Do these fit a 2018 Honda Civic?',
      'Products without facts': 'KETTLE-17',
    })) {
      await button(page, example).click();
      await expectText(page.getByRole('group', { name: 'Result' }), found);
    }
    await field(page, 'Query over the fitment graph').fill('DELETE WHERE { ?s ?p ?o }');
    await button(page, 'Run').click();
    await page.getByRole('alert').waitFor();
    await expectAccessible(page);

    await link(page, 'GraphQL').click();
    const graphiql = page.frameLocator('iframe');
    await graphiql.getByText('descale').waitFor();
    const run = async () => {
      await graphiql.locator('.graphiql-execute-button').click();
      return graphiql.locator('.result-window').innerText();
    };
    await expect.poll(run, { interval: 1_000 }).toContain('"outcome"');
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(demo.key);
  });

  it('gives a partner no admin pages, and signs out when the key is revoked', async () => {
    const { secret, key } = await newKey('PARTNER');
    const page = await open('/keys', secret);
    await expect.poll(() => page.url()).toMatch(/#\/ask$/);
    expect(await page.getByRole('navigation', { name: 'Pages' }).innerText()).not.toMatch(/Keys|Settings/);
    await shop.request('mutation ($id: ID!) { revokeKey(id: $id) { key { id } } }', key);
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    expect(await page.evaluate('JSON.stringify([sessionStorage, localStorage])')).not.toContain(secret);
    await expectAccessible(page);
  });

  it('works from a folder of another host, and says why a sign-in fails', async () => {
    const types: Record<string, string> = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
    const host = await listen(cleanUp, ({ url = '' }, response) => {
      const path = url.replace('/tools/', '') || 'index.html';
      readFile(new URL(`../apps/console/generated/${path}`, import.meta.url)).then(
        (file) =>
          response.writeHead(200, { 'content-type': types[path.split('.').at(-1)!] ?? 'image/svg+xml' }).end(file),
        () => response.writeHead(404).end(),
      );
    });
    const page = await openTab(`${host}/tools/`, demo.url);
    const signIn = async (key: string) => {
      await field(page, 'Key').fill(key);
      await button(page, 'Sign in').click();
    };
    await signIn(demo.key);
    await expectText(page.getByRole('alert'), 'No Answergraph gateway answers');
    await field(page, 'Gateway URL').fill(demo.url);
    await signIn((await newKey('STOREFRONT')).secret);
    await expectText(page.getByRole('alert'), 'partner or admin key');
    await signIn(demo.key);
    await link(page, 'Manuals').click();
    expect(await page.getByRole('group', { name: 'Manuals' }).innerText()).toContain('Brookwell K17 Kettle');
  });
});
