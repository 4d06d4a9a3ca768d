import { Client } from '@answergraph/client';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { chromium } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { chromiumPath } from './support/browser.ts';
import { operatorKey } from './support/processes.ts';
import { addManual, useSystem } from './support/system.ts';

const system = useSystem(undefined, {
  ANSWERGRAPH_OPERATOR_KEY: operatorKey,
  ANSWERGRAPH_ADDRESS_RATE: '1',
  ANSWERGRAPH_TRUSTED_PROXIES: '127.0.0.1',
});

async function post(key: string | undefined, query: string, headers = {}) {
  const response = await fetch(`${system.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }), ...headers },
    body: JSON.stringify({ query }),
  });
  const { errors } = (await response.json()) as any;
  return { status: response.status, code: errors?.[0].extensions.code, message: errors?.[0].message };
}

describe('keys', () => {
  it('are needed for every request', async () => {
    for (const key of [undefined, 'ag_admin_wrong'])
      expect(await post(key, '{ __typename }')).toMatchObject({ status: 401, code: 'UNAUTHENTICATED' });
    expect((await fetch(`${system.url}/manuals/uploads`, { method: 'PUT', body: 'text' })).status).toBe(401);
  });

  it('can be made, listed, rotated and revoked by an admin', async () => {
    const { admin } = await system.newShop();
    const fields = '{ secret key { id name role } userErrors { code message } }';
    const { createKey: first } = await admin.request<any>(
      `mutation { createKey(input: { role: PARTNER, name: "ERP" }) ${fields} }`,
    );
    const rotate = async (id: string, grace: number) =>
      (await admin.request<any>(`mutation { rotateKey(id: "${id}", graceSeconds: ${grace}) ${fields} }`)).rotateKey;
    const statuses = (...keys: any[]) =>
      Promise.all(keys.map(async ({ secret }) => (await post(secret, '{ store { name } }')).status));

    const second = await rotate(first.key.id, 600);
    expect(second.key).toMatchObject({ name: 'ERP', role: 'PARTNER' });
    expect(await statuses(first, second)).toEqual([200, 200]);
    const third = await rotate(second.key.id, 0);
    await admin.request(`mutation { revokeKey(id: "${first.key.id}") { userErrors { code message } } }`);
    expect(await statuses(first, second, third)).toEqual([401, 401, 200]);

    const page = (after?: string) =>
      admin.request<any>(
        'query ($after: String) { store { keys(first: 3, after: $after) { nodes { id role hint } pageInfo { endCursor } } } }',
        { after },
      );
    const { nodes, pageInfo } = (await page()).store.keys;
    expect((await page(pageInfo.endCursor)).store.keys.nodes).toMatchObject([{ hint: third.secret.slice(-4) }]);
    const lastAdmin = nodes.find(({ role }: any) => role === 'ADMIN');
    await expect(
      admin.request(`mutation { revokeKey(id: "${lastAdmin.id}") { userErrors { code message } } }`),
    ).rejects.toThrow('last admin key');
  });
});

describe('the operator', () => {
  it('creates and deletes stores, whose name can then be used afresh', async () => {
    const operator = new Client({ url: system.url, key: operatorKey });
    const create = async () =>
      (
        await operator.request<any>(
          'mutation { createStore(name: "hosted") { secret store { id } userErrors { code message } } }',
        )
      ).createStore;
    const { secret, store } = await create();
    await expect(create()).rejects.toThrow('exists');
    await addManual(new Client({ url: system.url, key: secret }), 'lamp', '# Lamp\n\nIt is bright.');

    await operator.request(`mutation { deleteStore(id: "${store.id}") { userErrors { code message } } }`);
    expect((await post(secret, '{ store { id } }')).status).toBe(401);
    await expect
      .poll(async () => JSON.stringify(await operator.request('{ stores { nodes { id } } }')))
      .not.toContain(store.id);
    expect(
      await new Client({ url: system.url, key: (await create()).secret }).request('{ document(key: "lamp") { id } }'),
    ).toEqual({ document: null });
  });
});

describe('limits', () => {
  it("admit only a store's own sites once it names them", async () => {
    const key = await system.keyOf('origins', 'ADMIN');
    const from = async (origin: string) => (await post(key, '{ store { id } }', { origin })).status;
    const allow = (origin: string) =>
      new Client({ url: system.url, key }).request(
        `mutation { updateStore(input: { allowedOrigins: ["${origin}"] }) { userErrors { code message } } }`,
      );
    expect(await from('https://other.example')).toBe(200);
    await expect(allow('shop.example')).rejects.toThrow('is not an origin');
    await allow('https://Shop.example/');
    expect([await from('https://shop.example'), await from(system.url), await from('https://other.example')]).toEqual([
      200, 200, 403,
    ]);
  });

  it("bound what one shopper holds open, and end a revoked key's subscription", async () => {
    const { admin } = await system.newShop();
    const { createKey } = await admin.request<any>(
      'mutation { createKey(input: { role: STOREFRONT }) { secret key { id } } }',
    );
    const { id } = await admin.submitQuestion({ sku: 'LAMP', text: 'Is it loud?' });
    const listening = await fetch(`${system.url}/graphql`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${createKey.secret}`,
        'content-type': 'application/json',
        accept: 'text/event-stream',
      },
      body: JSON.stringify({ query: `subscription { questionChanged(id: "${id}") { state } }` }),
    });
    expect(await post(createKey.secret, '{ __typename }')).toMatchObject({
      status: 429,
      message: expect.stringContaining('open'),
    });
    await admin.request(`mutation { revokeKey(id: "${createKey.key.id}") { userErrors { code message } } }`);
    await expect(listening.text()).rejects.toThrow('terminated');
  });

  it('slow down one shopper, not the others, going by the last address that a named proxy saw', async () => {
    const key = await system.keyOf('rates', 'STOREFRONT');
    const from = (addresses: string) => post(key, '{ __typename }', { 'x-forwarded-for': addresses });
    const replies = await Promise.all(
      Array.from({ length: 40 }, (_, forged) => from(`203.0.113.${forged}, 198.51.100.1`)),
    );
    expect(replies).toContainEqual(expect.objectContaining({ status: 429, code: 'RATE_LIMITED' }));
    expect((await from('198.51.100.2')).status).toBe(200);
  });

  const cycle = (first: number, levels: number) =>
    `{ product(sku: "a") { ${`documents(first: ${first}) { nodes { products(first: ${first}) { nodes {`.repeat(levels)} sku ${'}}}}'.repeat(levels)} } }`;
  it.each([
    [
      'a thousand aliases',
      `{ ${Array.from({ length: 1000 }, (_, n) => `a${n}: __typename`).join(' ')} }`,
      'QUERY_TOO_COMPLEX',
      'limit is 500',
    ],
    [
      'many questions at once',
      `{ ${Array.from({ length: 30 }, (_, n) => `a${n}: ask(input: { question: "a" }) { outcome }`).join(' ')} }`,
      'QUERY_TOO_COMPLEX',
      'costs',
    ],
    ['deep nesting', cycle(1, 5), 'QUERY_TOO_COMPLEX', 'limit is 16'],
    ['pages of pages', cycle(1000, 1), 'QUERY_TOO_COMPLEX', 'costs'],
    ['brackets without end', `{ a(b: ${'['.repeat(50_000)}) }`, 'QUERY_TOO_COMPLEX', 'nests'],
    ['a body past the limit', `{ __typename } # ${'x'.repeat(33 * 2 ** 20)}`, 'REQUEST_TOO_LARGE', '32 MiB'],
    ['a syntax error', '{ ask(', 'GRAPHQL_PARSE_FAILED', 'Syntax'],
    ["federation's own fields", '{ _service { sdl } }', 'GRAPHQL_VALIDATION_FAILED', '_service'],
    ['an empty question', '{ ask(input: { question: " " }) { outcome } }', 'QUESTION_EMPTY', 'empty'],
    [
      'a huge question',
      `{ ask(input: { question: "${'why '.repeat(100_000)}" }) { outcome } }`,
      'QUESTION_TOO_LONG',
      '2000',
    ],
  ])('refuse %s with a code and the cause', async (_, query, code, cause) => {
    expect(await post(await system.keyOf('limits', 'PARTNER'), query)).toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });
  });
});

describe('the protocol', () => {
  it('passes the audit of GraphQL over HTTP', async () => {
    const authorization = `Bearer ${await system.keyOf('audit', 'PARTNER')}`;
    const results = await auditServer({
      url: `${system.url}/graphql`,
      fetchFn: (url: string, init: any = {}) => fetch(url, { ...init, headers: { ...init.headers, authorization } }),
    });
    expect(results.length).toBeGreaterThan(50);
    expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
  });

  it('answers introspection, alone and beside data, without internal names', async () => {
    const { partner } = await system.newShop();
    const introspection = JSON.stringify(await partner.request(getIntrospectionQuery()));
    expect(introspection).toContain('AskResult');
    expect(introspection).not.toMatch(/join__|CallerRole|_entities/);
    expect(await partner.request('{ __type(name: "Verdict") { kind } product(sku: "new") { sku title } }')).toEqual({
      __type: { kind: 'ENUM' },
      product: { sku: 'new', title: null },
    });
  });

  it('serves a GraphiQL that runs a query with nothing from other hosts', async ({ skip }) => {
    skip(!chromiumPath, 'chromium is not on the PATH');
    const key = await system.keyOf('graphiql', 'STOREFRONT');
    await using browser = await chromium.launch({ executablePath: chromiumPath });
    const page = await browser.newPage();
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${system.url}/graphql`);
    await page.locator('.graphiql-editor-tool .monaco-editor:visible').click();
    await page.getByText('YOUR_KEY').waitFor();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    await page.keyboard.type(JSON.stringify({ Authorization: `Bearer ${key}` }));
    await expect
      .poll(
        async () => {
          await page.locator('.graphiql-execute-button').click();
          return page.locator('.result-window').innerText();
        },
        { interval: 1_000 },
      )
      .toContain('NO_ANSWER');
    expect([...origins].filter((origin) => origin !== 'null')).toEqual([system.url]);
  });
});
