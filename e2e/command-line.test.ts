import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@answergraph/client';
import { expect, it } from 'vitest';
import { answergraph, createKey, freePort, Server, startDemo, temporaryFolder } from './support/processes.ts';

const jsonLines = (...lines: object[]) => lines.map((line) => JSON.stringify(line)).join('\r\n');

it('runs two servers side by side, each with the keys of its own folder, and stops cleanly', async () => {
  await using cleanUp = new AsyncDisposableStack();
  const folders = [temporaryFolder(cleanUp), temporaryFolder(cleanUp)] as const;
  const servers = folders.map((data) => cleanUp.use(new Server(['serve', '--data', data, '--port', '0'])));
  const [url = '', otherUrl = ''] = await Promise.all(servers.map((server) => server.url));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);

  const printed = await answergraph(['key', 'create', '--data', folders[0], '--store', 'my shop', '--role', 'partner']);
  expect(printed).toMatch(/^\S+\n$/);
  const key = printed.trim();
  expect(await new Client({ url, key }).request('{ store { name role } }')).toEqual({
    store: { name: 'my shop', role: 'PARTNER' },
  });
  await expect(new Client({ url: otherUrl, key }).request('{ store { name } }')).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
  });

  const taken = answergraph(['serve', 'gateway', '--data', folders[0], '--port', new URL(url).port]);
  await expect(taken).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('another program uses it') });
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);
  const files = readdirSync(folders[0])
    .map((name) => join(folders[0], name))
    .filter((path) => statSync(path).isFile());
  expect(files.filter((path) => readFileSync(path).includes(key))).toEqual([]);
});

it('names a bad setting and a model that cannot be downloaded', async () => {
  await using cleanUp = new AsyncDisposableStack();
  const data = temporaryFolder(cleanUp);
  await expect(createKey(data, 'shop', 'admin', { DATABASE_URL: 'mysql://db' })).rejects.toThrow(
    'DATABASE_URL: expected an address',
  );

  const noHub = { ANSWERGRAPH_MODEL_CACHE: join(data, 'models'), HF_ENDPOINT: `http://127.0.0.1:${await freePort()}` };
  const url = await cleanUp.use(new Server(['serve', '--data', data, '--port', '0'], noHub)).url;
  await expect
    .poll(async () => (await fetch(`${url}/readyz`)).json())
    .toMatchObject({ code: 'MODEL_UNAVAILABLE', reason: expect.stringContaining('MiniLM') });
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

it('starts the example shop, whose printed requests work', async () => {
  await using cleanUp = new AsyncDisposableStack();
  const data = temporaryFolder(cleanUp);
  const { printed, url, key } = await startDemo(data, cleanUp);
  const client = new Client({ url, key });
  const replies = await Promise.all(
    [...printed.matchAll(/-d '(.*)'/g)].map(([, body]) => client.request(JSON.parse(body!).query)),
  );
  expect(replies).toMatchObject([
    { ask: { answers: [{ text: expect.stringContaining('vinegar') }] } },
    { compatibility: { verdict: 'FITS' } },
  ]);
  expect(existsSync(join(data, 'example-shop-loaded'))).toBe(true);
});

it("scores a user's labelled manuals and pairs", async () => {
  await using cleanUp = new AsyncDisposableStack();
  const set = temporaryFolder(cleanUp);
  mkdirSync(join(set, 'documents'));
  writeFileSync(
    join(set, 'documents', 'fan.md'),
    '# Fan\n\n## Speed\n\nTurn the dial to make the fan faster.\n\n## Cleaning\n\nWipe the blades with a dry cloth.',
  );
  writeFileSync(
    join(set, 'questions.jsonl'),
    jsonLines(
      { question: 'How do I clean the blades?', document: 'fan.md', answers: ['with a dry cloth'] },
      { question: 'How do I make it faster?', document: 'fan.md', answers: ['words that the manual lacks'] },
      { question: 'How long do I boil an egg?', answers: [] },
    ),
  );
  expect(JSON.parse(await answergraph(['eval', 'manuals', set, '--json']))).toMatchObject({
    answerable: 2,
    precisionAt1: 0.5,
    refused: 1,
  });

  const pairs = join(set, 'pairs.jsonl');
  const pair = { product: { sku: 'A' }, question: 'Does it fit a 2016 Ford Focus?', answer: 'Yes, it fits.' };
  const fact = { verdict: 'FULL', item: { brand: 'Ford', model: 'Focus', years: [2016] } };
  writeFileSync(pairs, jsonLines({ ...pair, facts: [fact] }, { ...pair, answer: 'Let me check.', facts: [fact] }));
  expect(await answergraph(['eval', 'fitment', pairs])).toMatch(/Precision +1\.000 .*\nMiss rate +0\.500/);
  writeFileSync(pairs, jsonLines({ ...pair, facts: [] }, pair));
  await expect(answergraph(['eval', 'fitment', pairs])).rejects.toThrow('line 2: facts');
});
