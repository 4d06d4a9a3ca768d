// Plays three shoppers and an attendant against a running Answergraph. README.md says how to run it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Client } from '@answergraph/client';
import { Shop } from './shop.ts';

const { ANSWERGRAPH_URL = 'http://127.0.0.1:4000', ANSWERGRAPH_KEY, PORT = '0', PUBLIC_URL } = process.env;
if (!ANSWERGRAPH_KEY) throw new Error('Set ANSWERGRAPH_KEY to a partner key.');
const client = new Client({ url: ANSWERGRAPH_URL, key: ANSWERGRAPH_KEY });
const sku = `EXAMPLE-${randomUUID().slice(0, 8)}`;

await using shop = new Shop(client);
await shop.open(Number(PORT), PUBLIC_URL);
await client.ingestQuestionAnswers([
  { product: { sku, title: 'Roof bars' }, question: 'Do these fit a 2018 Honda Civic?', answer: 'Yes, they fit.' },
]);

async function shopperAsks(name: string, question: string): Promise<string> {
  const { id, state } = await shop.ask(`${sku}/${name}`, sku, question);
  console.log(`${name}: ${question} [${state}]`);
  return id;
}

async function showReply(name: string): Promise<void> {
  while (!shop.published.has(`${sku}/${name}`)) await once(shop, 'change', { signal: AbortSignal.timeout(60_000) });
  console.log(`  by webhook: ${shop.published.get(`${sku}/${name}`)?.reply}`);
}

await shopperAsks('Ann', 'Will they go on my Honda Civic 2018?');
await showReply('Ann');

const waiting = await shopperAsks('Bob', 'Are the screws included?');
await client.request(
  'mutation ($id: ID!, $answer: String!) { answerQuestion(id: $id, answer: $answer) { userErrors { code message } } }',
  {
    id: waiting,
    answer: 'Hi Bob, yes, all eight screws are in the box.',
  },
);
await showReply('Bob');

await shopperAsks('Cleo', 'Does it come with screws?');
await showReply('Cleo');
