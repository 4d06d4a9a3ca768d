// Runs the code of docs/guide-frontend.md, as it stands there, with the tools that it is written for.
import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@answergraph/client';
import { serviceNames } from '@answergraph/service';
import { gql } from '@apollo/client';
import { ApolloGateway, IntrospectAndCompose, LocalGraphQLDataSource } from '@apollo/gateway';
import { ApolloServer } from '@apollo/server';
import { buildSubgraphSchema } from '@apollo/subgraph';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { createKey, Server, temporaryFolder } from './support/processes.ts';
import { addManual } from './support/system.ts';

// Without it, Apollo's gateway probes cloud metadata addresses and reports to Apollo.
process.env.APOLLO_TELEMETRY_DISABLED = 'true';

const root = join(import.meta.dirname, '..');
const guide = readFileSync(join(root, 'docs/guide-frontend.md'), 'utf8');
const secret = 'a-signing-secret-of-enough-length-for-this-test';
const cleanUp = new AsyncDisposableStack();
const project = temporaryFolder(cleanUp);
const urls: Record<string, string> = {};
let admin: Client, key: string, connect: any;

beforeAll(async () => {
  const data = temporaryFolder(cleanUp);
  const env = { ANSWERGRAPH_SIGNING_SECRET: secret };
  for (const name of serviceNames) {
    const url = await cleanUp.use(new Server(['serve', name, '--data', data, '--port', '0'], env)).url;
    await vi.waitUntil(async () => (await fetch(`${url}/readyz`)).ok, { timeout: 300_000, interval: 100 });
    urls[name] = `${url}/graphql`;
  }
  admin = new Client({ url: urls.gateway!, key: await createKey(data, 'shop', 'admin') });
  key = (await admin.request<any>('mutation { createKey(input: { role: STOREFRONT }) { secret } }')).createKey.secret;
  await addManual(admin, 'lamp', '# Lamp\n\n## The bulb\n\nTo change the bulb, turn the cover to the left.', {
    skus: ['LAMP'],
  });
  await admin.ingestQuestionAnswers([
    {
      product: { sku: 'LAMP', title: 'Fog lamp' },
      question: 'Does it fit a 2016 Ford Focus?',
      answer: 'Yes, it fits.',
    },
  ]);

  symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  for (const [, name, code] of guide.matchAll(/^```ts\n\/\/ (\S+)\n([^]*?)^```/gm))
    writeFileSync(join(project, name!), code!.replace('http://127.0.0.1:4000/graphql', urls.gateway!));
  ({ connect } = await import(join(project, 'apollo.ts')));
});
afterAll(() => cleanUp.disposeAsync());
afterEach(() => void vi.restoreAllMocks());

describe('Apollo Client', () => {
  it('keeps one product, however it was reached', async () => {
    const client = connect(urls.gateway, key);
    const byFit = gql`
      {
        compatibility(input: { sku: "LAMP", item: { model: "Focus", year: 2016 } }) {
          verdict
          product {
            id
            sku
          }
        }
      }
    `;
    const { data } = await client.query({ query: byFit });
    await client.query({
      query: gql`
        {
          product(sku: "LAMP") {
            id
            title
          }
        }
      `,
    });

    expect(data.compatibility.verdict).toBe('FITS');
    expect(client.extract()[`Product:${data.compatibility.product.id}`]).toMatchObject({
      sku: 'LAMP',
      title: 'Fog lamp',
    });
  });

  it.each(['GET', 'POST'])('sends a query in full once, and from then on its hash by %s', async (method) => {
    const query = gql(`query By${method}($sku: String!) { product(sku: $sku) { sku } }`);
    const sent = vi.spyOn(globalThis, 'fetch');
    for (const sku of ['LAMP', 'A&B #1 "é"']) {
      const { data } = await connect(urls.gateway, key, method === 'GET').query({ query, variables: { sku } });
      expect(data.product.sku).toBe(sku);
    }
    const hasText = (url: any, body: any) => `${url}${body}`.includes('product');
    expect(sent.mock.calls.map(([url, request]) => [request!.method, hasText(url, request!.body)])).toEqual([
      [method, false],
      ['POST', true],
      [method, false],
    ]);
  });

  it("gets a person's answer by subscription, into the cached question", async () => {
    const client = connect(urls.gateway, key);
    const mutation = gql`
      mutation {
        submitQuestion(input: { sku: "LAMP", text: "Can you gift-wrap it?" }) {
          question {
            id
            text
            state
          }
        }
      }
    `;
    const { id } = (await client.mutate({ mutation })).data.submitQuestion.question;
    const states: string[] = [];
    const subscription = client
      .subscribe({ query: gql(/^subscription[^`]*/m.exec(guide)![0]), variables: { id } })
      .subscribe(({ data }: any) => states.push(data.questionChanged.state));
    await expect.poll(() => states).toEqual(['WAITING']);

    await admin.request('mutation ($id: ID!) { answerQuestion(id: $id, answer: "Gladly.") { question { id } } }', {
      id,
    });
    await expect.poll(() => states).toContain('ANSWERED_BY_PERSON');
    subscription.unsubscribe();
    expect(client.extract()[`Question:${id}`]).toMatchObject({ text: 'Can you gift-wrap it?', reply: 'Gladly.' });
  });

  it("gives an error's code", async () => {
    await expect(
      connect(urls.gateway, key).query({
        query: gql`
          {
            store {
              id
            }
          }
        `,
      }),
    ).rejects.toMatchObject({
      errors: [{ extensions: { code: 'FORBIDDEN' } }],
    });
  });
});

it("graphql-codegen types the guide's operations from introspection", async () => {
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(process.execPath, [join(root, 'node_modules/.bin', program), ...args], {
      cwd: project,
      env: { ...process.env, ANSWERGRAPH_KEY: key },
    }).catch((error) => Promise.reject(new Error(error.stdout + error.stderr)));
  const named = [...guide.matchAll(/^```graphql\n(\w+ \w[^`]*)/gm)].map(([, operation]) => operation);
  writeFileSync(join(project, 'guide.graphql'), named.join('\n'));
  writeFileSync(
    join(project, 'page.ts'),
    `import { connect } from './apollo.ts';
    import { AskDocument, FitDocument, WatchDocument } from './operations.ts';
    const client = connect('', '');
    const { data } = await client.query({ query: AskDocument });
    export const page: number | null | undefined = data?.ask?.answers[0]?.citation.page;
    // @ts-expect-error There is no such verdict.
    (await client.query({ query: FitDocument })).data?.compatibility?.verdict === 'MAYBE';
    // @ts-expect-error The id is missing.
    client.subscribe({ query: WatchDocument, variables: {} });`,
  );
  await run('graphql-codegen', '--config', 'codegen.ts');
  const strictly = ['--strict', '--noEmit', '--skipLibCheck', '--allowImportingTsExtensions', '--module', 'nodenext'];
  expect((await run('tsc', ...strictly, '--types', 'node', 'page.ts', 'signed-source.ts')).stdout).toBe('');
});

describe("Apollo's gateway, over our subgraphs and a team's own", () => {
  const prices = buildSubgraphSchema([
    {
      typeDefs: gql`
        extend schema @link(url: "https://specs.apollo.dev/federation/v2.5", import: ["@key"])
        type Query {
          offer: Product
        }
        type Product @key(fields: "sku") {
          sku: String!
          price: Int
        }
      `,
      resolvers: { Query: { offer: () => ({ sku: 'LAMP' }) }, Product: { price: () => 40 } },
    },
  ]);

  /** Composes by Apollo's composition, from what each running subgraph says of itself. */
  async function start(names: readonly string[], signingSecret = secret) {
    const { signedSource } = await import(join(project, 'signed-source.ts'));
    const { store } = await admin.request<any>('{ store { id } }');
    const subgraphs = [...names.map((name) => ({ name, url: urls[name]! })), { name: 'prices', url: 'local' }];
    const gateway = new ApolloGateway({
      supergraphSdl: new IntrospectAndCompose({ subgraphs }),
      buildService: ({ name, url }) =>
        name === 'prices' ? new LocalGraphQLDataSource(prices) : signedSource(url, signingSecret, store.id),
    });
    const server = new ApolloServer({ gateway });
    await server.start();
    cleanUp.defer(() => server.stop());
    return async (query: string) => ((await server.executeOperation({ query })).body as any).singleResult;
  }

  it.each([[['document-qa', 'compatibility-kg', 'desk']], [serviceNames.filter((name) => name !== 'gateway')]])(
    'joins entities across %j',
    async (names) => {
      const execute = await start(names);
      const { data, errors } = await execute(`{
        offer { title documents { nodes { key } } }
        manual: ask(input: { sku: "LAMP", question: "How do I change the bulb?" }) { answers { sentence } }
        fit: ask(input: { sku: "LAMP", question: "Does it fit a 2016 Focus?" }) { compatibility { verdict product { price } } }
      }`);
      expect(errors).toBeUndefined();
      expect(data).toEqual({
        offer: { title: 'Fog lamp', documents: { nodes: [{ key: 'lamp' }] } },
        manual: { answers: [{ sentence: 'To change the bulb, turn the cover to the left.' }] },
        fit: { compatibility: { verdict: 'FITS', product: { price: 40 } } },
      });
      const submitted = await execute(`mutation {
        submitQuestion(input: { sku: "LAMP", text: "Does it fit a 2016 Focus?" }) { question { state product { price } } }
      }`);
      expect(submitted.data.submitQuestion.question).toEqual({
        state: 'ANSWERED_AUTOMATICALLY',
        product: { price: 40 },
      });
      expect((await execute('{ questions { nodes { id } } }')).errors[0].extensions.code).toBe('FORBIDDEN');
    },
  );

  it('is refused with another secret', async () => {
    await expect(start(['desk'], 'another secret')).rejects.toThrow('401');
  });
});
