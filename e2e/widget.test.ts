import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { chromiumPath } from './support/browser.ts';
import { listen } from './support/http.ts';
import { addManual, useSystem, type Shop } from './support/system.ts';

const system = useSystem();
const markup = '<img src=x onerror=alert(1)> & <b>bold</b>';

it('is served to any origin, in under 15 kB gzipped', async () => {
  const response = await fetch(`${system.url}/answergraph-ask.js`);
  expect(response.headers.get('content-type')).toContain('javascript');
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(gzipSync(await response.arrayBuffer()).length).toBeLessThan(15_000);
});

describe.skipIf(!chromiumPath)("on a shop's own page (needs chromium)", () => {
  const cleanUp = new AsyncDisposableStack();
  let browser: Browser, page: Page, shop: Shop, origin: string, key: string;

  const allow = (allowedOrigins: string[]) =>
    shop.admin.request(
      'mutation ($input: UpdateStoreInput!) { updateStore(input: $input) { userErrors { code message } } }',
      { input: { allowedOrigins } },
    );
  const newKey = async ({ admin }: Shop) =>
    (await admin.request<any>('mutation { createKey(input: { role: STOREFRONT }) { secret } }')).createKey.secret;

  beforeAll(async () => {
    origin = await listen(cleanUp, (request, response) => {
      const { lang = 'en', attributes } = Object.fromEntries(new URL(request.url!, origin).searchParams);
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': `default-src 'none'; script-src ${system.url}; connect-src ${system.url}; require-trusted-types-for 'script'`,
      });
      response.end(`<!doctype html><html lang="${lang}"><title>Lamp</title><main><h1>Lamp</h1>
        <script type="module" src="${system.url}/answergraph-ask.js"></script>
        <answergraph-ask ${attributes}></answergraph-ask></main></html>`);
    });
    browser = cleanUp.use(await chromium.launch({ executablePath: chromiumPath }));

    shop = await system.newShop();
    await allow([origin]);
    key = await newKey(shop);
    await shop.admin.request(
      'mutation { updateDeskSettings(input: { minConfidence: 0 }) { settings { minConfidence } } }',
    );
    const manual = '# Fog lamp\n\n## The bulb (H11)\n\nTo change the bulb, turn the cover to the left.';
    await addManual(shop.admin, 'lamp', manual, { skus: ['LAMP'] });
    const pair = (question: string, answer: string) => ({ product: { sku: 'LAMP' }, question, answer });
    await shop.admin.ingestQuestionAnswers([
      pair('Does it fit a 2016 Ford Focus?', 'Yes, it fits.'),
      pair('Does it fit a 2009 Ford Focus?', 'No, it does not fit.'),
    ]);
  });
  afterEach(() => page.context().close());
  afterAll(() => cleanUp.disposeAsync());

  async function open(attributes = `storefront-key="${key}" sku="LAMP"`, lang = 'en') {
    page = await (await browser.newContext()).newPage();
    await page.addInitScript(`window.heard = [];
      for (const type of ['question', 'error']) addEventListener('answergraph-' + type, ({ detail }) => heard.push(detail));`);
    await page.goto(`${origin}/?${new URLSearchParams({ attributes, lang })}`);
  }
  const heard = () => page.evaluate<any[]>('heard');
  const part = (name: string) => page.locator(`[part~=${name}]`);
  const textsOf = (name: string) => () => part(name).allTextContents();
  const setAttribute = (name: string, value: string) =>
    page.evaluate(`document.querySelector('answergraph-ask').setAttribute('${name}', '${value}')`);
  const remembered = () => page.evaluate<string[]>('Object.values(localStorage)');
  async function ask(text: string) {
    await part('input').first().fill(text);
    await page.keyboard.press('Enter');
  }
  async function askAndWait(text: string): Promise<string> {
    await ask(text);
    await expect.poll(textsOf('question')).toContain(text);
    return (await heard()).at(-1).id;
  }
  const answer = (id: string, text: string) =>
    shop.partner.request(
      'mutation ($id: ID!, $text: String!) { answerQuestion(id: $id, answer: $text, private: true) { userErrors { code message } } }',
      { id, text },
    );
  async function violations() {
    await page.evaluate(axe.source);
    return page.evaluate('axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))');
  }

  it('quotes the manual, with its place once', async () => {
    await open();
    await ask('How do I change the bulb?');
    await expect.poll(textsOf('source')).toEqual(['Fog lamp › The bulb (H11)']);
    await expect.poll(textsOf('reply')).toEqual(['To change the bulb, turn the cover to the left.']);
    expect(await part('input').inputValue()).toBe('');
    expect(await heard()).toMatchObject([{ state: 'ANSWERED_AUTOMATICALLY' }]);
    expect(await violations()).toEqual([]);
  });

  it('asks for a missing year, and takes an option by keyboard or a typed one', async () => {
    await open();
    await ask('Does it fit my Ford Focus?');
    await expect.poll(textsOf('option')).toEqual(['2009', '2016']);
    expect(await violations()).toEqual([]);
    await page.getByRole('button', { name: '2016' }).press('Enter');
    await expect.poll(textsOf('verdict')).toEqual(['Fits']);
    expect(await page.locator('li:focus').count()).toBe(1);

    await ask('Will it fit a Focus?');
    await page.getByLabel('Your reply').fill('It is a 2009');
    await page.keyboard.press('Enter');
    await expect.poll(textsOf('verdict')).toEqual(['Does not fit', 'Fits']);
    expect(await violations()).toEqual([]);
  });

  it("shows a person's answer live, after a reload too, and markup as text", async () => {
    await open();
    const id = await askAndWait(`Can you engrave ${markup} on it?`);
    await page.reload();
    await expect.poll(textsOf('waiting')).toEqual([expect.stringContaining('A person will answer')]);
    expect(await violations()).toEqual([]);

    await part('input').fill('Half a question');
    await answer(id, `We can: ${markup}`);
    await expect.poll(textsOf('reply')).toEqual([`We can: ${markup}`]);
    expect(await page.getByRole('status').allTextContents()).toContain(`We can: ${markup}`);
    expect(await page.locator('img, b').count()).toBe(0);
    expect(await part('input').inputValue()).toBe('Half a question');
  });

  it('listens again after its stream has broken', async () => {
    await open();
    let streams = 0;
    await page.route('**/graphql', (route) =>
      route.request().postData()?.includes('subscription') && ++streams === 1 ? route.abort() : route.continue(),
    );
    const id = await askAndWait('Do you deliver on Sundays?');
    await expect.poll(() => streams).toBe(2);
    await answer(id, 'We do.');
    await expect.poll(textsOf('reply')).toEqual(['We do.']);
  });

  it('forgets a question that the shop erases or the shopper hides', async () => {
    await open();
    const id = await askAndWait('Can I collect it in person?');
    await askAndWait('Does it fit a 2016 Focus?');
    await shop.partner.request('mutation ($id: ID!) { eraseQuestion(id: $id) { erasedId } }', { id });
    await expect.poll(textsOf('question')).toEqual(['Does it fit a 2016 Focus?']);
    await page.getByRole('button', { name: 'Hide this question' }).click();
    await expect.poll(textsOf('question')).toEqual([]);
    expect(await remembered()).toEqual([]);
  });

  it('keeps three questions for each product, the waiting ones longest', async () => {
    await open();
    const texts = [
      'Is there a trade discount?',
      ...['a', 'my', 'the'].map((word) => `Does it fit ${word} 2016 Focus?`),
    ];
    for (const text of texts) await askAndWait(text);
    await setAttribute('sku', 'OTHER');
    await expect.poll(textsOf('question')).toEqual([]);
    await setAttribute('sku', 'LAMP');
    await expect.poll(textsOf('question')).toEqual([texts[3], texts[2], texts[0]]);
  });

  it('sends once while it waits, and keeps the text when sending fails', async () => {
    await open();
    const held: any[] = [];
    await page.route('**/graphql', (route) => void held.push(route));
    await ask('Does it fit a 2016 Focus?');
    await page.keyboard.press('Enter');
    await expect.poll(textsOf('progress')).toEqual(['Looking for an answer…']);
    await expect.poll(() => held.length).toBe(1);
    await held[0].abort();
    await expect.poll(textsOf('error')).toEqual(['That could not be sent. Please try again.']);
    expect(await violations()).toEqual([]);
    expect(held).toHaveLength(1);

    await page.unrouteAll();
    await page.keyboard.press('Enter');
    await expect.poll(textsOf('verdict')).toEqual(['Fits']);
    await expect.poll(textsOf('error')).toEqual(['']);
  });

  it('tells the developer of an origin that is not allowed, and the shopper only that it is unavailable', async () => {
    const other = await system.newShop();
    await other.admin.request(
      'mutation { updateStore(input: { allowedOrigins: ["https://shop.example"] }) { store { id } } }',
    );
    await open(`storefront-key="${await newKey(other)}" sku="LAMP"`);
    await ask('Does it fit a 2016 Focus?');
    await expect.poll(textsOf('error')).toEqual([expect.stringContaining('not available')]);
    expect(await heard()).toEqual([{ code: 'FORBIDDEN', message: expect.stringContaining('allowedOrigins') }]);
  });

  it('names a missing attribute', async () => {
    await open('sku="LAMP"');
    await expect.poll(heard).toEqual([{ code: 'INVALID_INPUT', message: expect.stringContaining('storefront-key') }]);
  });

  it('works where storage is refused', async () => {
    await open();
    await page.evaluate(
      "void Object.defineProperty(window, 'localStorage', { get() { throw new Error('Refused'); } })",
    );
    await ask('Does it fit a 2016 Focus?');
    await expect.poll(textsOf('verdict')).toEqual(['Fits']);
  });

  it("speaks its own language, else the page's, else English", async () => {
    await open(undefined, 'pt-BR');
    await ask('Serve no Focus 2016?');
    await expect.poll(textsOf('verdict')).toEqual(['Compatível']);
    for (const [lang, button] of Object.entries({ 'es-MX': 'Preguntar', IT: 'Chiedi', de: 'Ask' })) {
      await setAttribute('lang', lang);
      await expect.poll(textsOf('button')).toEqual([button]);
    }
  });

  it("takes the page's colours and its rules for parts", async () => {
    await open();
    await page.evaluate(`const sheet = new CSSStyleSheet();
      sheet.replaceSync('html { background: #16181d; color: #eee; --answergraph-accent: rgb(11, 107, 79) } ::part(button) { width: 200px }');
      document.adoptedStyleSheets = [sheet];`);
    await askAndWait('How do I change the bulb?');
    await askAndWait('Does it fit a 2009 Focus?');
    const style = await part('button').evaluate((button) => {
      const { backgroundColor, width } = getComputedStyle(button);
      return { backgroundColor, width };
    });
    expect(style.backgroundColor).toBe('rgb(11, 107, 79)');
    expect(parseFloat(style.width)).toBeGreaterThanOrEqual(200);
    expect(await violations()).toEqual([]);
  });
});
