import { Client } from '@answergraph/client';
import type { GraphQLSchema } from 'graphql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { operatorKey } from '../support/processes.ts';
import { useSystem, type Shop } from '../support/system.ts';
import {
  exportPaths,
  fillStore,
  marks,
  readStore,
  receiverSettings,
  schemaOf,
  valuesWith,
  type Reading,
} from './full-store.ts';
import { operationsOf } from './operations.ts';

// Written out, so that a new field is the partner's until someone decides otherwise here.
const forStorefronts =
  `ask compatibility compatibilities product productsThatFit fitmentBrands fitmentModels fitmentYears
  question submitQuestion followUpQuestion rateAnswer questionChanged`.split(/\s+/);
const forAdmins = /Key$|Settings$|^updateStore$|Domain$/;
const readableSettings = ['searchSettings', 'fitmentSettings', 'deskSettings'];
const forOperators = ['stores', 'createStore', 'deleteStore'];

const system = useSystem(undefined, {
  ...receiverSettings,
  ANSWERGRAPH_OPERATOR_KEY: operatorKey,
  ANSWERGRAPH_ADDRESS_RATE: '10000',
});
const cleanUp = new AsyncDisposableStack();
let schema: GraphQLSchema, owner: Shop, before: Reading;

beforeAll(async () => {
  owner = await system.newShop();
  schema = await schemaOf(owner.admin);
  await fillStore(owner.admin, cleanUp);
  before = await readStore(owner.admin, schema);
});
afterAll(() => cleanUp.disposeAsync());

const queriesShowing = (mark: string, replies: Record<string, unknown>) =>
  Object.keys(replies).filter((query) => JSON.stringify(replies[query]).toLowerCase().includes(mark));

it('reaches every field without a fault, and finds the marks that the other tests must not find', () => {
  const codes = JSON.stringify(before.replies).match(
    /"code":"(INTERNAL|GRAPHQL_\w+|BAD_USER_INPUT|QUERY_TOO_COMPLEX)"/g,
  );
  expect(codes).toBeNull();
  const roots = new Set(queriesShowing(marks.store, before.replies).map((query) => /\{ (\w+)/.exec(query)![1]));
  expect([...roots]).toEqual(
    expect.arrayContaining([
      'ask',
      'compatibility',
      'document',
      'fact',
      'inbox',
      'question',
      'webhook',
      'examples',
      'store',
    ]),
  );
});

it('gives the same replies once the queries have come again and are compiled', async () => {
  expect((await readStore(owner.admin, schema)).replies).toEqual(before.replies);
});

it("shows another store nothing, and lets it change nothing, though it knows the first one's names and ids", async () => {
  const { admin: other } = await system.newShop();
  const { replies } = await readStore(other, schema, before.ids);
  for (const mutation of operationsOf(schema).filter(({ kind }) => kind === 'mutation')) {
    const isRoot = mutation.coordinate.startsWith('Mutation.');
    for (const id of mutation.takesId && isRoot ? before.ids : [undefined]) {
      const text = mutation.text(valuesWith(id));
      replies[text] = await other.send(text);
    }
  }
  // Now it has things of the same names, through which every field can be reached.
  Object.assign(replies, (await readStore(other, schema)).replies);
  for (const path of exportPaths) replies[path] = await (await other.download(path)).text();

  expect(queriesShowing(marks.store, replies)).toEqual([]);
  expect(queriesShowing('"code":"internal"', replies)).toEqual([]);
  expect((await readStore(owner.admin, schema)).replies).toEqual(before.replies);
});

it("shows a storefront key no other shopper's words, unless it holds the id of that question", async () => {
  const { replies } = await readStore(owner.storefront, schema, before.ids);
  expect(queriesShowing(marks.store, replies)).not.toEqual([]);
  expect(queriesShowing(marks.shopper, replies).filter((query) => !query.includes('{ question(id'))).toEqual([]);
  for (const path of exportPaths)
    await expect(owner.storefront.download(path)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(owner.storefront.upload('manuals', new Blob(['text']))).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

it('lets each role use its own root fields and no others', async () => {
  const shop = await system.newShop();
  const roots = operationsOf(schema).filter(({ coordinate }) => /^(Query|Mutation)\./.test(coordinate));
  async function allowedTo(client: Client): Promise<string[]> {
    const allowed = [];
    for (const { root, text } of roots) {
      const { errors = [] } = await client.send(text(valuesWith()));
      if (
        !errors.some(
          ({ message, extensions }) => extensions?.code === 'FORBIDDEN' && message.includes(`.${root} needs`),
        )
      )
        allowed.push(root);
    }
    return allowed;
  }
  const names = roots.map(({ root }) => root);
  const ofStores = names.filter((name) => !forOperators.includes(name));
  expect(await allowedTo(shop.storefront)).toEqual(names.filter((name) => forStorefronts.includes(name)));
  expect(await allowedTo(shop.partner)).toEqual(
    ofStores.filter((name) => !forAdmins.test(name) || readableSettings.includes(name)),
  );
  expect(await allowedTo(shop.admin)).toEqual(ofStores);
  expect((await allowedTo(new Client({ url: system.url, key: operatorKey }))).toSorted()).toEqual(
    forOperators.toSorted(),
  );
});

it('keeps subscriptions to their role and store', async () => {
  const key = await system.keyOf('listener', 'STOREFRONT');
  for (const { name, args } of Object.values(schema.getSubscriptionType()!.getFields())) {
    for (const id of args.some((arg) => arg.name === 'id') ? before.ids : [undefined]) {
      const response = await fetch(`${system.url}/graphql`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json', accept: 'text/event-stream' },
        body: JSON.stringify({ query: `subscription { ${name}${id ? `(id: "${id}")` : ''} { __typename } }` }),
      });
      const events = await response.text();
      expect(events).not.toContain('__typename');
      expect(events.includes('FORBIDDEN')).toBe(!forStorefronts.includes(name));
    }
  }
});
