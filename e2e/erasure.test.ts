import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createKey, operatorKey, Server, temporaryFolder } from './support/processes.ts';
import { addManual } from './support/system.ts';

const cleanUp = new AsyncDisposableStack();
const data = temporaryFolder(cleanUp);
let admin: Client, operator: Client;

beforeAll(async () => {
  const key = await createKey(data, 'shop', 'admin');
  const server = new Server(['serve', '--data', data, '--port', '0'], { ANSWERGRAPH_OPERATOR_KEY: operatorKey });
  const url = await cleanUp.use(server).url;
  await waitUntilReady(url);
  [admin, operator] = [new Client({ url, key }), new Client({ url, key: operatorKey })];
});
afterAll(() => cleanUp.disposeAsync());

const mutate = (client: Client, call: string) => client.request(`mutation { ${call} { userErrors { code message } } }`);

/** The services whose files hold the word, in a row or anywhere else. */
function holdersOf(word: string): string[] {
  const files = readdirSync(data).filter((name) => name.includes('.sqlite'));
  const holding = files.filter((name) => readFileSync(join(data, name)).includes(word));
  return [...new Set(holding.map((name) => name.split('.')[0]!))].sort();
}

it('leaves no copy of an erased question in the data folder', async () => {
  const { id } = await admin.submitQuestion({ sku: 'A', text: 'Does it fit a 2015 Honda Civic? Regards, zqshopper' });
  await mutate(admin, `answerQuestion(id: "${id}", answer: "Yes, it fits.")`);
  const facts = '[{ type: NONE, model: "Civic", year: 2015 }]';
  await mutate(admin, `correctLearning(input: { questionId: "${id}", facts: ${facts} })`);
  await expect.poll(() => holdersOf('zqshopper')).toEqual(['compatibility-kg', 'desk', 'nlu']);

  await mutate(admin, `eraseQuestion(id: "${id}")`);
  await expect.poll(() => holdersOf('zqshopper')).toEqual([]);
});

it('leaves no copy of a deleted store in the data folder', async () => {
  await addManual(admin, 'lamp', '# Lamp\n\nTurn the zqstore cover to change the bulb.');
  await admin.submitQuestion({ sku: 'A', text: 'Is the zqstore glass tinted?' });
  await admin.ingestQuestionAnswers([{ product: { sku: 'A' }, question: 'Is it zqstore?', answer: 'Yes.' }]);
  await mutate(admin, 'addExamples(examples: [{ question: "Is it zqstore?", questionIntent: OTHER }])');
  await mutate(admin, 'createKey(input: { role: PARTNER, name: "zqstore" })');
  expect(holdersOf('zqstore')).toEqual(['compatibility-kg', 'desk', 'document-qa', 'gateway', 'nlu']);

  const { stores } = await operator.request<any>('{ stores { nodes { id } } }');
  await mutate(operator, `deleteStore(id: "${stores.nodes[0].id}")`);
  await expect.poll(() => holdersOf('zqstore')).toEqual([]);
});
