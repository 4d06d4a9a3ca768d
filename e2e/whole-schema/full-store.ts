import { waitForJob, type Client } from '@answergraph/client';
import { buildClientSchema, getIntrospectionQuery, type GraphQLSchema } from 'graphql';
import { vi } from 'vitest';
import { enterFact, importList, retractFact, teach } from '../support/fitment.ts';
import { listen } from '../support/http.ts';
import { addManual } from '../support/system.ts';
import { operationsOf, type Values } from './operations.ts';

/** In all of the store's texts; the longer one in what its shoppers and attendants said. */
export const marks = { store: 'zqown', shopper: 'zqownshopper' };

export const receiverSettings = { ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' };

export const exportPaths = [
  '/fitment/facts.csv',
  '/fitment/graph.ttl',
  '/fitment/graph.nt',
  '/manuals/ratings',
  `/sparql?query=${encodeURIComponent('select * { ?s ?p ?o }')}`,
];

/** The names under which a full store keeps its things, and which another store can guess. */
export function valuesWith(id = 'none'): Values {
  const named = { sku: 'LAMP', skus: 'LAMP', key: 'lamp', model: 'Focus', year: 2016, domain: 'car' };
  const optional = ['FileInput.text', 'ItemInput.year', 'FactInput.item', 'AskInput.sku'];
  const byItem = ['CompatibilityInput', 'CompatibilitiesInput', 'ProductsThatFitInput'].map((type) => `${type}.item`);
  const sent = Object.fromEntries([...optional, ...byItem].map((name) => [name, true]));
  return { named: { ...named, ...sent, name: 'lamp.md' }, id, text: 'How do I change the bulb?' };
}

export async function schemaOf(client: Client): Promise<GraphQLSchema> {
  return buildClientSchema(await client.request<any>(getIntrospectionQuery()));
}

/** Puts some of every kind of data into a store, and waits until nothing changes by itself any more. */
export async function fillStore(admin: Client, cleanUp: AsyncDisposableStack): Promise<void> {
  const { store, shopper } = marks;
  const mutate = async (call: string, selection = '') =>
    (await admin.request<any>(`mutation { done: ${call} { ${selection} userErrors { code message } } }`)).done;
  const receiver = await listen(cleanUp, (_, response) => response.end());
  await mutate(`createWebhook(input: { url: "${receiver}/${store}" })`);
  await mutate(`createKey(input: { role: PARTNER, name: "${store}" })`);
  await mutate(`updateSearchSettings(input: { synonyms: [["${store}", "lantern"]] })`);
  await mutate(`defineDomain(input: { name: "${store}", hasYears: false })`);
  await mutate(`addExamples(examples: [{ question: "Is it ${shopper}?", questionIntent: OTHER }])`);
  const upload = await admin.upload('catalogue', new Blob([`Brand,Model\nAcme,${store}`]));
  const models = `{ name: "${store}.csv", upload: "${upload}" }`;
  const { catalogueImport } = await mutate(
    `importCatalogue(input: { domain: "car", file: ${models} })`,
    'catalogueImport { id }',
  );
  await waitForJob(
    async () => (await admin.request<any>(`{ job: catalogueImport(id: "${catalogueImport.id}") { state error } }`)).job,
  );

  const manual = `# Lamp ${store}\n\n## The bulb\n\nTo change the bulb, turn the ${store} cover. Error E12 means 12 V are missing.`;
  await addManual(admin, 'lamp', manual, { skus: ['LAMP'] });
  await mutate(`rateAnswer(input: { question: "Is it ${shopper}?", helpful: true })`);

  const product = { sku: 'LAMP', title: `Lamp ${store}` };
  await teach(admin, [
    { product, question: `Does it fit a 2016 Ford Focus? Regards, ${shopper}`, answer: 'Yes, it fits.' },
  ]);
  await importList(admin, 'lamp', ['LAMP,Fiesta,2012', 'LAMP,Fiesta,2014', 'LAMP,Ka,2015']);
  await enterFact(admin, 'LAMP', 'NONE', 'Ka 2015');
  await retractFact(admin, await enterFact(admin, 'LAMP', 'CONDITIONAL', 'Ka 2010', { condition: store }));

  const answered = await admin.submitQuestion({ sku: 'LAMP', text: `Is the ${shopper} glass tinted?` });
  await mutate(`answerQuestion(id: "${answered.id}", answer: "The glass is clear, ${store}.")`);
  await admin.submitQuestion({ sku: 'LAMP', text: `Is a ${shopper} bracket included?`, externalId: shopper });
  const deliveries = '{ webhooks { deliveries { nodes { state } } } }';
  const isQuiet = async () => {
    const before = JSON.stringify(await admin.request(deliveries));
    await new Promise((resolve) => setTimeout(resolve, 1_500));
    return !before.includes('PENDING') && before === JSON.stringify(await admin.request(deliveries));
  };
  await vi.waitUntil(isQuiet, { timeout: 60_000 });
}

export interface Reading {
  /** By the text of the query. */
  readonly replies: Record<string, unknown>;
  readonly ids: readonly string[];
}

/** Reads every field of every query, also with each id that turns up. */
export async function readStore(
  client: Client,
  schema: GraphQLSchema,
  knownIds: readonly string[] = [],
): Promise<Reading> {
  const queries = operationsOf(schema).filter(({ kind, root }) => kind === 'query' && root !== 'models');
  const replies: Record<string, any> = {};
  const read = async (query: string) => (replies[query] = await client.send(query));
  for (const query of queries.filter(({ takesId }) => !takesId)) await read(query.text(valuesWith()));
  const found = [...JSON.stringify(replies).matchAll(/"id":"([^"]+)"/g)].map(([, id]) => id!);
  const ids = [...new Set([...knownIds, ...found])];
  for (const [root, [first, ...deeper]] of Map.groupBy(
    queries.filter(({ takesId }) => takesId),
    ({ root }) => root,
  )) {
    for (const id of ids) {
      if (!(await read(first!.text(valuesWith(id)))).data?.[root]) continue;
      for (const query of deeper) await read(query.text(valuesWith(id)));
    }
  }
  return { replies, ids };
}
