import type { Client } from '@answergraph/client';

/** "Gol 2012 engine=1.0" as an ItemInput. */
export function itemOf(words: string): { model: string; year?: number; attributes: { name: string; value: string }[] } {
  const [, model = '', year, details = ''] = /^(.+?)(?: ((?:19|20)\d\d))?((?: \w+=\S+)*)$/.exec(words) ?? [];
  const attributes = [...details.matchAll(/(\w+)=(\S+)/g)].map(([, name = '', value = '']) => ({ name, value }));
  return { model, ...(year && { year: Number(year) }), attributes };
}

/** Gives the fact's id. */
export async function enterFact(
  client: Client,
  sku: string,
  type: string,
  item?: string,
  more: object = {},
): Promise<string> {
  const { enterFact } = await client.request<any>(
    `mutation ($input: EnterFactInput!) { enterFact(input: $input) { fact { id } userErrors { code message } } }`,
    { input: { sku, fact: { type, item: item && itemOf(item), ...more } } },
  );
  return enterFact.fact.id;
}

export async function retractFact(client: Client, id: string): Promise<void> {
  await client.request(`mutation ($id: ID!) { retractFact(input: { id: $id }) { userErrors { code message } } }`, {
    id,
  });
}

export async function upsertProducts(client: Client, products: readonly object[]): Promise<void> {
  await client.request(
    `mutation ($products: [ProductInput!]!) { upsertProducts(products: $products) { userErrors { code message } } }`,
    { products },
  );
}

export async function teach(
  client: Client,
  pairs: readonly object[],
): Promise<{ skipped: string | null; facts: any[] }[]> {
  const { ingestQuestionAnswers } = await client.request<any>(
    `mutation ($pairs: [QuestionAnswerInput!]!) {
      ingestQuestionAnswers(input: { pairs: $pairs }) {
        results { skipped facts { id type condition item { domain brand model yearFrom yearTo attributes { name value } } } }
        userErrors { code message }
      }
    }`,
    { pairs },
  );
  return ingestQuestionAnswers.results;
}

/** Imports rows of SKU, model and years, or of the columns that `header` names, and waits until they are published. */
export async function importList(
  client: Client,
  key: string,
  rows: readonly string[],
  header = 'SKU,Model,Year',
): Promise<void> {
  const file = new File([`${header}\n${rows.join('\n')}\n`], 'list.csv');
  await client.waitForImport(await client.ingestCompatibilityList({ key, file, confirmDrop: true }));
}

export async function compatibility(client: Client, input: object, fields: string): Promise<any> {
  const query = `query ($input: CompatibilityInput!) { compatibility(input: $input) { ${fields} } }`;
  return (await client.request<any>(query, { input })).compatibility;
}

export async function verdictOf(client: Client, sku: string, item: string): Promise<string> {
  return (await compatibility(client, { sku, item: itemOf(item) }, 'verdict')).verdict;
}
