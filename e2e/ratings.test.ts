import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluateManuals, readManualsSet } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from './support/processes.ts';
import { addManual, useSystem } from './support/system.ts';

const press = '# Press\n\n## Pressure\n\nUse 5 bar for thin sheets.\n\n## Care\n\nOil the guides every week.\n';
const pressure = 'How many bar for thin sheets?';
const oil = 'How often do I oil the guides?';

async function handleOf(client: Client, question: string): Promise<string> {
  const query = `query ($question: String!) { ask(input: { question: $question, includeUncertain: true }) { answers { handle } } }`;
  return (await client.request<any>(query, { question })).ask.answers[0].handle;
}

function rate(client: Client, question: string, handle: string | null, helpful: boolean) {
  const mutation = `mutation ($input: RateAnswerInput!) { rateAnswer(input: $input) { recorded userErrors { code message } } }`;
  return client.request(mutation, { input: { question, handle, helpful } });
}

async function ratings(client: Client, fields: string, page = 'first: 50'): Promise<any> {
  return (await client.request<any>(`{ ratings(${page}) { nodes { ${fields} } pageInfo { endCursor } } }`)).ratings;
}

describe.for(testEngines)('on $name', (engine) => {
  describe.skipIf(engine.skip)('ratings', () => {
    const system = useSystem(engine);

    async function newShop() {
      const store = crypto.randomUUID();
      const keys = {
        partner: await system.keyOf(store, 'PARTNER'),
        storefront: await system.keyOf(store, 'STOREFRONT'),
      };
      const [partner, storefront] = Object.values(keys).map((key) => new Client({ url: system.url, key })) as [
        Client,
        Client,
      ];
      await addManual(partner, 'press', press);
      const download = (role: keyof typeof keys = 'partner') =>
        fetch(`${partner.url}/manuals/ratings`, { headers: { authorization: `Bearer ${keys[role]}` } });
      const exported = async () =>
        (await (await download()).text())
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line))
          .sort((one, other) => one.question.localeCompare(other.question));
      return { partner, storefront, download, exported };
    }

    it('counts the votes on one answer together, and masks personal details', async () => {
      const { partner, storefront } = await newShop();
      const handle = await handleOf(storefront, pressure);
      await Promise.all(
        [true, true, false].map((helpful) => rate(storefront, `${pressure} ana@example.com`, handle, helpful)),
      );
      await rate(storefront, ` ${pressure.toUpperCase()}  bo@example.com`, handle, true);
      expect(
        (await ratings(partner, 'question documentKey section sentence helpfulVotes unhelpfulVotes staffVerdict'))
          .nodes,
      ).toEqual([
        {
          question: `${pressure} [email]`,
          documentKey: 'press',
          section: 'Pressure',
          sentence: 'Use 5 bar for thin sheets.',
          helpfulVotes: 3,
          unhelpfulVotes: 1,
          staffVerdict: null,
        },
      ]);
    });

    it('exports what was confirmed, in the format that eval reads', async () => {
      const { partner, storefront, download, exported } = await newShop();
      const [right, wrong] = [await handleOf(storefront, pressure), await handleOf(storefront, oil)];
      await rate(storefront, pressure, right, true);
      await rate(storefront, pressure, wrong, true);
      await rate(partner, pressure, wrong, false);
      await rate(storefront, oil, wrong, false);
      await rate(storefront, 'Is it blue?', null, true);
      await rate(partner, 'Who won the cup in 1990?', null, true);
      expect(await exported()).toEqual([
        { question: pressure, document: 'press.md', section: 'Pressure', answers: ['Use 5 bar for thin sheets.'] },
        { question: 'Who won the cup in 1990?', document: null, section: null, answers: [] },
      ]);

      await using cleanUp = new AsyncDisposableStack();
      const folder = temporaryFolder(cleanUp);
      mkdirSync(join(folder, 'documents'));
      writeFileSync(join(folder, 'documents/press.md'), press);
      writeFileSync(join(folder, 'questions.jsonl'), await (await download()).text());
      const score = await evaluateManuals((await system.newShop()).partner, readManualsSet(folder));
      expect(score).toMatchObject({ answerable: 1, unanswerable: 1, precisionAt1: 1 });
    });

    it('follows the manual through a release and its deletion', async () => {
      const { partner, storefront, exported } = await newShop();
      const handle = await handleOf(storefront, pressure);
      await rate(storefront, pressure, handle, true);
      await rate(storefront, oil, await handleOf(storefront, oil), true);
      await addManual(partner, 'press', press.replace('5 bar', '6 bar'));
      expect((await exported()).map(({ question }) => question)).toEqual([oil]);
      await expect(rate(storefront, pressure, handle, true)).rejects.toMatchObject({ code: 'NOT_FOUND' });
      await partner.request('mutation { deleteDocument(key: "press") { deletedKey } }');
      expect((await ratings(partner, 'id')).nodes).toEqual([]);
    });

    it('pages and deletes', async () => {
      const { partner, storefront } = await newShop();
      for (const question of ['One?', 'Two?', 'Three?']) await rate(storefront, question, null, false);
      const first = await ratings(partner, 'id', 'first: 2');
      const rest = await ratings(partner, 'id', `after: "${first.pageInfo.endCursor}"`);
      expect(new Set([...first.nodes, ...rest.nodes].map(({ id }) => id)).size).toBe(3);
      const mutation = 'mutation ($ids: [ID!]!) { deleteRatings(ids: $ids) { deletedCount } }';
      const ids = [...first.nodes.map(({ id }: any) => id), 'unknown'];
      expect(await (await system.newShop()).partner.request(mutation, { ids })).toEqual({
        deleteRatings: { deletedCount: 0 },
      });
      expect(await partner.request(mutation, { ids })).toEqual({ deleteRatings: { deletedCount: 2 } });
      expect((await ratings(partner, 'id')).nodes).toEqual(rest.nodes);
    });

    it("refuses a mistyped handle and another store's, and shows shoppers no ratings", async () => {
      const [{ storefront, download }, other] = [await newShop(), await newShop()];
      await expect(rate(storefront, pressure, 'nonsense', true)).rejects.toMatchObject({ code: 'INVALID_INPUT' });
      await expect(rate(storefront, pressure, await handleOf(other.storefront, pressure), true)).rejects.toMatchObject({
        code: 'NOT_FOUND',
      });
      await expect(rate(storefront, ' ', null, true)).rejects.toMatchObject({ code: 'QUESTION_EMPTY' });
      await expect(ratings(storefront, 'id')).rejects.toMatchObject({ code: 'FORBIDDEN' });
      expect((await download('storefront')).status).toBe(403);
    });
  });
});
