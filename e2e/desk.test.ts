import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { createClient } from 'graphql-sse';
import { beforeEach, describe, expect, it } from 'vitest';
import { createKey, Server, temporaryFolder } from './support/processes.ts';
import { addManual, useSystem, type Shop } from './support/system.ts';

const fields = `id externalId state reply waitReason draft missing { name } followUps product { sku }
  sources { kind verdict passage { documentKey headings } }
  lesson { pending corrected skipped notReused repeatsReached facts { type item { name } } reusableAnswer { id answer } }`;

/** Calls a mutation that gives a question. Its arguments are strings, or GraphQL literals in an array. */
async function change(client: Client, name: string, given: Record<string, string | [string]>): Promise<any> {
  const args = Object.entries(given).map(
    ([key, value]) => `${key}: ${Array.isArray(value) ? value[0] : JSON.stringify(value)}`,
  );
  const data = await client.request<any>(
    `mutation { ${name}(${args.join()}) { question { ${fields} } userErrors { code message } } }`,
  );
  return data[name].question;
}

describe.each(testEngines)('the desk on $name', (engine) => {
  describe.skipIf(engine.skip)('through the API', () => {
    const system = useSystem(engine);
    let shop: Shop;
    beforeEach(async () => void (shop = await system.newShop()));

    const run = (query: string, variables?: object) => shop.admin.request<any>(query, variables);
    const submit = (text: string, { sku = 'A', client = shop.partner, more = '' } = {}) =>
      change(client, 'submitQuestion', { input: [`{ sku: "${sku}", text: ${JSON.stringify(text)} ${more} }`] });
    const answer = (id: string, text: string) => change(shop.partner, 'answerQuestion', { id, answer: text });
    const teach = async (question: string, text: string, sku = 'A') =>
      answer((await submit(question, { sku })).id, text);
    const read = async (id: string, selection = fields) =>
      (await run(`{ question(id: "${id}") { ${selection} } }`)).question;
    const inbox = async (args = 'first: 50') =>
      (await run(`{ inbox(${args}) { nodes { text repeatCount } } }`)).inbox.nodes;
    const verdict = async (question: string) => (await shop.partner.compatibility({ sku: 'A', question })).verdict;
    const importPairs = (...pairs: [id: string, question: string, answer: string][]) =>
      shop.partner.ingestQuestionAnswers(
        pairs.map(([id, question, answer]) => ({ id, product: { sku: 'A' }, question, answer })),
      );
    const reusable = async () =>
      (await run('{ reusableAnswers { nodes { id question answer origin uses } } }')).reusableAnswers.nodes;

    it('asks a person about a fit once, and about another year again', async () => {
      const first = await submit('Does it fit a 2015 Honda Civic?');
      const repeat = await submit('Will this work on my Civic 2015?');
      const otherYear = await submit('Does it fit a 2016 Honda Civic?');
      const otherLanguage = await submit('Serve no Civic 2015?');
      expect(first).toMatchObject({ state: 'WAITING', waitReason: 'FIT_UNKNOWN', reply: null });
      expect((await inbox()).map((each: any) => each.repeatCount)).toEqual([1, 0, 0]);

      const { lesson } = await answer(first.id, 'Hi John, yes, it fits.');
      expect(lesson).toMatchObject({ repeatsReached: 1, notReused: 'ABOUT_FIT' });
      await expect
        .poll(async () => (await read(first.id)).lesson.facts)
        .toEqual([{ type: 'FULL', item: { name: 'Honda Civic 2015' } }]);
      expect(await read(repeat.id)).toMatchObject({ state: 'ANSWERED_BY_PERSON', reply: 'Yes, it fits.' });
      await expect
        .poll(async () => (await read(otherLanguage.id)).reply)
        .toBe('Sim, este produto serve no modelo Honda Civic 2015.');
      expect((await read(otherYear.id)).state).toBe('WAITING');
      expect(await submit('Is it compatible with the 2015 Civic?')).toMatchObject({
        state: 'ANSWERED_AUTOMATICALLY',
        sources: [{ kind: 'FITMENT', verdict: 'FITS' }],
      });
    });

    it('asks for a missing detail, and a person when it is not given', async () => {
      await importPairs(['1', 'Does it fit a 2015 Honda Civic?', 'Yes, it fits.']);
      const asked = await submit('Does it fit my Honda Civic?', { client: shop.storefront });
      expect(asked).toMatchObject({
        state: 'NEEDS_DETAIL',
        missing: [{ name: 'year' }],
        reply: expect.stringContaining('year'),
      });
      expect(await inbox()).toEqual([]);
      const followUp = (id: string, text: string) => change(shop.storefront, 'followUpQuestion', { id, text });
      expect(await followUp(asked.id, '2015')).toMatchObject({ state: 'ANSWERED_AUTOMATICALLY', followUps: ['2015'] });
      await expect(followUp(asked.id, '2016')).rejects.toThrow('The question is ANSWERED_AUTOMATICALLY');

      const vague = await submit('Does it fit my Honda Civic?');
      await followUp(vague.id, 'the blue one');
      expect((await read(vague.id)).state).toBe('WAITING');
    });

    it('gives an earlier answer to a repeat, and not to a near miss or about another product', async () => {
      await teach('Is the charger included?', 'Hello Mary! Yes, it is in the box.');
      expect(await submit('Hi, does it come with a power adapter? Thanks')).toMatchObject({
        state: 'ANSWERED_AUTOMATICALLY',
        reply: 'Yes, it is in the box.',
      });
      for (const text of [
        'Is the cable included?',
        'Does it come without the charger?',
        'Are 2 chargers included?',
        'Is the car charger included?',
      ]) {
        expect([text, (await submit(text)).state]).toEqual([text, 'WAITING']);
      }
      expect((await submit('Is the charger included?', { sku: 'B' })).state).toBe('WAITING');
      expect(await reusable()).toMatchObject([{ origin: 'INBOX', uses: 1 }]);
    });

    it('learns that two wordings are one question from how they were answered for another product', async () => {
      await teach('Are the shims included?', 'Yes, four shims.', 'B');
      await teach('Are the spacers included?', 'Yes, four shims.', 'B');
      await teach('Are the clevises included?', 'Yes, they are.', 'B');
      await teach('Are the ferrules included?', 'Yes, they are.', 'B');
      await teach('Are the shims included?', 'No, none.');
      await teach('Are the clevises included?', 'No, they are not.');
      expect((await submit('Does it come with spacers?')).reply).toBe('No, none.');
      expect((await submit('Does it come with ferrules?')).state).toBe('WAITING');
    });

    it('quotes a manual with its place, but never for a fit or for half a question', async () => {
      const manual =
        '# Kettle\n\n## Capacity\n\nThe kettle holds 1.7 litres of water.\n\n## Cars\n\nIt fits the socket of most cars.';
      await addManual(shop.partner, 'kettle', manual, { skus: ['A'] });
      const question = 'How many litres of water does the kettle hold?';
      await run('mutation { updateDeskSettings(input: { minConfidence: 0.5 }) { settings { minConfidence } } }');
      expect(await submit(question)).toMatchObject({
        reply: 'The kettle holds 1.7 litres of water.\n(Kettle › Capacity)',
        sources: [{ kind: 'MANUAL', passage: { documentKey: 'kettle' } }],
      });
      expect((await submit('Does it fit the socket of a 2015 Honda Civic?')).state).toBe('WAITING');
      const half = await submit(`${question} Does it fit a 2015 Honda Civic?`);
      expect(half).toMatchObject({ state: 'WAITING', reply: null, draft: expect.stringContaining('1.7 litres') });
      await run('mutation { updateDeskSettings(input: { minConfidence: 1 }) { settings { minConfidence } } }');
      const unsure = await submit(question);
      expect(unsure.state).toBe('WAITING');
      const { nearestEvidence } = await read(
        unsure.id,
        'nearestEvidence { passages { text } facts { id } answers { id } }',
      );
      expect(nearestEvidence.passages[0].text).toContain('1.7 litres');
    });

    it('closes a question of two parts once both are known', async () => {
      await importPairs(['1', 'Does it fit a 2015 Honda Civic?', 'Yes, it fits.']);
      const both = await submit('Does it fit a 2015 Honda Civic? How long is the warranty?');
      expect(both.state).toBe('WAITING');
      await teach('How long is the warranty?', 'Two years.');
      await expect
        .poll(async () => (await read(both.id)).reply)
        .toBe('Yes, this product fits the Honda Civic 2015.\n\nTwo years.');
    });

    it('keeps the answer to each part of a question, and erases them with it', async () => {
      const { id } = await teach(
        'Does it fit a 2015 Honda Civic? Are screws included?',
        'Yes, it fits. No, there are no screws.',
      );
      expect((await submit('Does it come with screws?')).reply).toBe('No, there are no screws.');
      await teach('Is it waterproof? Is there a lid?', 'Yes. No.');
      expect((await submit('Is there a lid?')).state).toBe('WAITING');
      await run(`mutation { eraseQuestion(id: "${id}") { erasedId } }`);
      expect(await reusable()).toMatchObject([{ answer: 'Yes. No.' }]);
    });

    it('never reuses what goes stale, concerns one buyer or is private', async () => {
      const cases = [
        ['Is it in stock?', 'Yes.', 'GOES_STALE'],
        ['Is there a bigger size?', 'Yes, for $20.', 'GOES_STALE'],
        ['Where is my order?', 'It left today.', 'ONE_BUYER'],
        ['Is it waterproof?', 'Let me check.', 'NOT_AN_ANSWER'],
      ] as const;
      for (const [question, text, reason] of cases) {
        expect((await teach(question, text)).lesson.notReused).toBe(reason);
        expect((await submit(question)).state).toBe('WAITING');
      }
      await submit('Where is my order?');
      expect((await inbox('filter: { reason: ONE_BUYER }')).length).toBe(2);

      const [one, other] = [
        await submit('Does it fit a 2015 Honda Civic?'),
        await submit('Does it fit a 2015 Honda Civic?'),
      ];
      await change(shop.partner, 'answerQuestion', { id: one.id, answer: 'Yes, it fits.', private: ['true'] });
      expect(await read(other.id, 'state repeatCount')).toEqual({ state: 'WAITING', repeatCount: 0 });
      expect(await verdict('Civic 2015')).toBe('UNKNOWN');
      expect(await reusable()).toEqual([]);
    });

    it('holds automatic replies for approval, and learns from none of them', async () => {
      await importPairs(['1', 'Does it fit a 2015 Honda Civic?', 'Yes, it fits.']);
      await run('mutation { updateDeskSettings(input: { approveReplies: true }) { settings { approveReplies } } }');
      const ask = () => submit('Does it fit a 2015 Honda Civic?', { client: shop.storefront });
      const [first, repeat] = [await ask(), await ask()];
      expect(first).toMatchObject({ state: 'AWAITING_APPROVAL', reply: null, draft: null, sources: [] });
      const { reply } = await change(shop.partner, 'approveReply', { id: first.id });
      expect(await read(repeat.id)).toMatchObject({ state: 'ANSWERED_AUTOMATICALLY', reply });

      const rejected = await change(shop.partner, 'rejectReply', { id: (await ask()).id });
      expect(rejected).toMatchObject({ state: 'WAITING', waitReason: 'REPLY_REJECTED' });
      await expect(change(shop.partner, 'approveReply', { id: rejected.id })).rejects.toThrow(
        'The question is WAITING',
      );
      expect((await answer(rejected.id, reply)).lesson.notReused).toBe('AUTOMATIC_REPLY');
      await expect.poll(async () => (await read(rejected.id)).lesson.pending).toBe(false);
      expect((await run('{ product(sku: "A") { facts { nodes { id } } } }')).product.facts.nodes).toHaveLength(1);
    });

    it('does not send a draft whose fact has been retracted', async () => {
      await importPairs(['1', 'Does it fit a 2015 Honda Civic?', 'Yes, it fits.']);
      await run('mutation { updateDeskSettings(input: { approveReplies: true }) { settings { approveReplies } } }');
      const [first, repeat] = [await submit('Does it fit a Civic 2015?'), await submit('Does it fit a Civic 2015?')];
      const [fact] = (await run('{ product(sku: "A") { facts { nodes { id } } } }')).product.facts.nodes;
      await run(`mutation { retractFact(input: { id: "${fact.id}" }) { userErrors { message } } }`);
      await expect(change(shop.partner, 'approveReply', { id: first.id })).rejects.toThrow('has changed');
      for (const { id } of [first, repeat]) expect(await read(id)).toMatchObject({ state: 'WAITING', draft: null });
    });

    it('leaves to a person a fit that is asked on a condition, or has failed', async () => {
      await importPairs(['1', 'Does it fit a 2015 Honda Civic?', 'Yes, it fits.']);
      for (const text of ['Does it fit a Civic 2015 without drilling?', 'It did not fit my Civic 2015, what now?']) {
        expect([text, (await submit(text)).state]).toEqual([text, 'WAITING']);
      }
    });

    it('takes a correction to the graph and to nlu, and an erasure to both', async () => {
      const { id } = await teach('Does it fit a 2015 Honda Civic?', 'Yes, it fits.');
      const correct = (fact: string) =>
        change(shop.partner, 'correctLearning', { input: [`{ questionId: "${id}", facts: [${fact}] }`] });
      await expect(correct('{ type: NONE, model: "Civic" }')).rejects.toMatchObject({ code: 'INVALID_INPUT' });
      expect((await correct('{ type: NONE, model: "Civic", year: 2015 }')).lesson).toMatchObject({
        corrected: true,
        facts: [{ type: 'NONE' }],
      });
      const examples = async () => (await run('{ examples { nodes { question } } }')).examples.nodes;
      await expect.poll(examples).toHaveLength(1);
      expect(await verdict('Civic 2015')).toBe('DOES_NOT_FIT');

      const other = await teach('Is it waterproof?', 'Yes, it is.');
      for (const each of [id, other.id]) {
        expect((await run(`mutation { eraseQuestion(id: "${each}") { erasedId } }`)).eraseQuestion.erasedId).toBe(each);
      }
      expect(await read(id)).toBeNull();
      expect(await reusable()).toEqual([]);
      await expect.poll(examples).toEqual([]);
      await expect.poll(() => verdict('Civic 2015')).toBe('UNKNOWN');
    });

    it('seeds reusable answers from past questions, and lets them be edited and removed', async () => {
      const waiting = await submit('Quanto pesa?');
      await importPairs(
        ['1', 'Qual o peso?', 'Olá Maria, pesa 2 kg.'],
        ['2', 'Tem em estoque?', 'Sim.'],
        ['3', 'Serve no Gol 2012?', 'Serve sim.'],
        ['4', 'Vem com cabo?', 'Sim, vem.'],
      );
      await expect.poll(async () => (await read(waiting.id)).reply).toBe('Pesa 2 kg.');
      await run('mutation { deleteQuestionAnswers(ids: ["4"]) { deletedIds } }');
      await expect.poll(reusable).toMatchObject([{ question: 'Qual o peso?', origin: 'IMPORT' }]);

      const [{ id }] = await reusable();
      const edit = (text: string) =>
        run(
          `mutation { updateReusableAnswer(input: { id: "${id}", answer: "${text}" }) { userErrors { code message } } }`,
        );
      await expect(edit('Pesa 3 kg e custa R$ 10.')).rejects.toThrow('stock, price');
      await edit('Pesa 3 kg.');
      expect((await submit('Qual é o peso dele?')).reply).toBe('Pesa 3 kg.');
      await run(`mutation { deleteReusableAnswer(id: "${id}") { deletedId } }`);
      const again = await submit('Quanto pesa?');
      expect(again.state).toBe('WAITING');
      await run(
        'mutation { addReusableAnswer(input: { sku: "A", question: "Qual o peso?", answer: "4 kg." }) { userErrors { code message } } }',
      );
      await expect.poll(async () => (await read(again.id)).reply).toBe('4 kg.');
    });

    it('pages and filters the inbox, and sums it up', async () => {
      const asked = await Promise.all([1, 2, 3].map(() => submit('Is it waterproof?')));
      for (const sku of ['B', 'B', 'C']) await submit('Does it fit a 2015 Honda Civic?', { sku });
      const page = async (after?: string) =>
        (
          await run(
            'query ($after: String) { inbox(first: 2, after: $after) { nodes { repeatCount } pageInfo { endCursor hasNextPage } } }',
            { after },
          )
        ).inbox;
      const first = await page();
      expect(first.nodes).toEqual([{ repeatCount: 2 }, { repeatCount: 1 }]);
      expect(await page(first.pageInfo.endCursor)).toMatchObject({
        nodes: [{ repeatCount: 0 }],
        pageInfo: { hasNextPage: false },
      });
      expect(await inbox('filter: { sku: "B", includeRepeats: true }')).toHaveLength(2);
      expect(await inbox('filter: { search: "WATERPROOF" }')).toHaveLength(1);
      expect(await inbox('filter: { search: "%" }')).toHaveLength(0);

      await change(shop.partner, 'dismissQuestion', { id: asked[0].id, withRepeats: ['false'] });
      await answer(asked[1].id, 'Yes.');
      await submit('Can it get wet?');
      const query = `{ inboxSize { questions groups } insights {
        automaticShare(interval: WEEK, last: 2) { asked automatic byPerson waiting }
        unanswered { product { sku } waiting questions { asked } }
        unknownItems { item { name } asked products { sku } } } }`;
      const { inboxSize, insights } = await run(query);
      expect(inboxSize).toEqual({ questions: 3, groups: 2 });
      const sum = (name: string) => insights.automaticShare[0][name] + insights.automaticShare[1][name];
      expect(['asked', 'automatic', 'byPerson', 'waiting'].map(sum)).toEqual([7, 1, 2, 3]);
      expect(insights.unanswered[0]).toEqual({ product: { sku: 'B' }, waiting: 2, questions: [{ asked: 2 }] });
      expect(insights.unknownItems).toEqual([
        { item: { name: 'Honda Civic 2015' }, asked: 3, products: [{ sku: 'B' }, { sku: 'C' }] },
      ]);
      await teach('Does it fit a 2015 Honda Civic?', 'Yes, it fits.', 'B');
      await expect.poll(async () => (await run(query)).insights.unknownItems).toMatchObject([{ asked: 1 }]);
    });

    it('asks once for an external id, and keeps shoppers and other stores out', async () => {
      const more = 'externalId: "q-1"';
      const [one, other] = await Promise.all([
        submit('Is it waterproof?', { more }),
        submit('Is it waterproof?', { more }),
      ]);
      expect(other.id).toBe(one.id);
      expect((await run('{ questions(filter: { externalId: "q-1" }) { nodes { id } } }')).questions.nodes).toEqual([
        { id: one.id },
      ]);
      await expect(submit('Is it?', { more, client: shop.storefront })).rejects.toMatchObject({ code: 'FORBIDDEN' });
      await expect(shop.storefront.request('{ inbox { nodes { id } } }')).rejects.toMatchObject({ code: 'FORBIDDEN' });
      await expect(submit(' ')).rejects.toMatchObject({ code: 'QUESTION_EMPTY' });
      await expect(answer(one.id, ' ')).rejects.toThrow('The answer is empty.');
      const stranger = (await system.newShop()).partner;
      expect(await stranger.request(`{ question(id: "${one.id}") { id } }`)).toEqual({ question: null });
      await expect(change(stranger, 'answerQuestion', { id: one.id, answer: 'No.' })).rejects.toMatchObject({
        code: 'NOT_FOUND',
      });
    });

    it('tells subscribers of changes, and what they missed', async () => {
      const subscribe = async (role: 'STOREFRONT' | 'PARTNER', query: string) => {
        const headers = { authorization: `Bearer ${await system.keyOf('subscribers', role)}` };
        return createClient({ url: `${system.url}/graphql`, headers, retryAttempts: 0 }).iterate<any>({ query });
      };
      const client = new Client({ url: system.url, key: await system.keyOf('subscribers', 'PARTNER') });
      const { id } = await submit('Is it waterproof?', { client });
      const shopper = await subscribe(
        'STOREFRONT',
        `subscription { questionChanged(id: "${id}") { state reply product { sku title } } }`,
      );
      expect((await shopper.next()).value.data.questionChanged.state).toBe('WAITING');
      await change(client, 'answerQuestion', { id, answer: 'Yes.' });
      expect((await shopper.next()).value.data.questionChanged).toMatchObject({ reply: 'Yes.', product: { sku: 'A' } });
      await client.request(`mutation { eraseQuestion(id: "${id}") { erasedId } }`);
      expect((await shopper.next()).done).toBe(true);

      const types: string[] = [];
      for await (const { data } of await subscribe('PARTNER', 'subscription { events(after: "0") { type } }')) {
        if (types.push(data.events.type) === 3) break;
      }
      expect(types).toEqual(['QUESTION_WAITING', 'QUESTION_REPLIED', 'QUESTION_ERASED']);
    });
  });
});

it('takes questions and answers while the graph is down, and learns them though it is killed itself', async () => {
  await using cleanUp = new AsyncDisposableStack();
  const data = temporaryFolder(cleanUp);
  const start = (name: string) => cleanUp.use(new Server(['serve', name, '--data', data, '--port', '0']));
  const key = await createKey(data, 'shop', 'partner');
  const [desk, nlu, gateway] = [start('desk'), start('nlu'), start('gateway')];
  const [url] = await Promise.all([gateway.url, desk.url, nlu.url]);
  const client = new Client({ url, key });
  const submit = (text: string) => client.submitQuestion({ sku: 'A', text });
  const read = async (id: string) =>
    (await client.send<any>(`{ question(id: "${id}") { state waitReason lesson { pending } } }`)).data?.question;

  const [first, second] = [await submit('Does it fit a 2015 Honda Civic?'), await submit('Serve no Civic 2015?')];
  expect(await read(second.id)).toMatchObject({ state: 'WAITING', waitReason: 'UNDECIDED' });
  await client.request(
    `mutation { answerQuestion(id: "${first.id}", answer: "Yes, it fits.") { userErrors { code message } } }`,
  );
  expect(await read(first.id)).toMatchObject({ state: 'ANSWERED_BY_PERSON', lesson: { pending: true } });

  await desk.stop('SIGKILL');
  await Promise.all([start('desk').url, start('compatibility-kg').url]);
  await expect.poll(() => read(first.id), { timeout: 60_000 }).toMatchObject({ lesson: { pending: false } });
  await expect.poll(() => read(second.id), { timeout: 60_000 }).toMatchObject({ state: 'ANSWERED_AUTOMATICALLY' });
});
