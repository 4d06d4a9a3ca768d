import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { TypeDBHttpDriver } from 'typedb-driver-http';
import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { operatorKey } from './support/processes.ts';
import { addManual, useSystem } from './support/system.ts';

const { TYPEDB_URL, TYPEDB_USERNAME: username = 'admin', TYPEDB_PASSWORD: password = 'password' } = process.env;
const driver = new TypeDBHttpDriver({ addresses: [TYPEDB_URL ?? ''], username, password });

const manualPage = readFileSync(new URL('../docs/typedb.md', import.meta.url), 'utf8');
const press = /```markdown\n(.*?)```/s.exec(manualPage)![1]!;
const lathe = '# Lathe\n\nTighten the chuck with its key. Open the air valve.\n';
const examples = [...manualPage.matchAll(/```typeql\n(.*?)```\n\n((?:\|[^\n]*\n)+)/gs)].map(([, typeql, table]) => {
  const [names, , ...rows] = table!
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return {
    typeql: typeql!,
    rows: rows.map((cells) => Object.fromEntries(names!.map((name, at) => [name, cells[at]]))),
  };
});

/** Stands between document-qa and the real server, to watch the way and to cut it. */
const link = { state: 'up' as 'up' | 'down' | 'silent', tierQueries: 0 };
const relay = createServer((request, response) => {
  if (link.state === 'down' || !TYPEDB_URL) return void request.destroy();
  if (link.state === 'silent') return;
  void buffer(request).then((body) =>
    forward(TYPEDB_URL + request.url, { method: request.method, headers: request.headers }, (reply) => {
      if (reply.statusCode === 200 && body.includes('$overlap')) link.tierQueries++;
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
    }).end(body),
  );
});
await once(relay.listen(0, '127.0.0.1'), 'listening');
const relayUrl = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
afterAll(() => relay.close().closeAllConnections());
afterEach(() => {
  if (link.state === 'silent') relay.closeAllConnections();
  link.state = 'up';
});

async function rowsOf(database: string, typeql: string): Promise<Record<string, string>[]> {
  const response: any = await driver.oneShotQuery(typeql, false, database, 'read');
  if (response.err) throw new Error(response.err.message);
  return response.ok.answers.map(({ data }: any) =>
    Object.fromEntries(Object.entries<any>(data).map(([name, { value }]) => [name, String(value)])),
  );
}

async function valuesOf(database: string, attribute: string): Promise<string[]> {
  return (await rowsOf(database, `match $value isa ${attribute};`)).map(({ value }) => value!).sort();
}

async function relaxed(client: Client, question: string, more: object = {}): Promise<any> {
  const query = `query ($input: AskInput!) {
    ask(input: $input) { outcome answers { sentence relaxation confidence citation { document { key } } } } }`;
  return (
    await client.request<any>(query, { input: { question, strategy: 'RELAXATION', includeUncertain: true, ...more } })
  ).ask;
}

const deleteManual = (client: Client, key: string) =>
  client.request(`mutation { deleteDocument(key: "${key}") { deletedKey } }`);

describe('without TypeDB', () => {
  const system = useSystem(undefined, { TYPEDB_URL: relayUrl, TYPEDB_CANDIDATES_TIMEOUT_MS: '200' });

  it.for(['silent', 'down'] as const)('manuals are ingested and answer while it is %s', async (state) => {
    link.state = state;
    const { partner } = await system.newShop();
    await addManual(partner, 'lathe', lathe);
    expect((await relaxed(partner, 'How do I tighten the chuck?')).answers[0].sentence).toBe(
      'Tighten the chuck with its key.',
    );
    relay.closeAllConnections();
    link.state = 'down';
    await expect(partner.request('{ typedbCopy { documentsBehind } }')).rejects.toMatchObject({
      code: 'SERVICE_UNAVAILABLE',
    });
    await deleteManual(partner, 'lathe');
  });
});

describe.for(testEngines)('from $name', (engine) => {
  describe.skipIf(engine.skip || !TYPEDB_URL)(`TypeDB${TYPEDB_URL ? '' : ' (skipped: TYPEDB_URL is not set)'}`, () => {
    const databases = new Set<string>();
    // Hooks run in reverse, so this one comes after the system has stopped and can make none anew.
    afterAll(() => Promise.all([...databases].map((name) => driver.deleteDatabase(name))));
    const system = useSystem(engine, {
      TYPEDB_URL: relayUrl,
      TYPEDB_CANDIDATES_TIMEOUT_MS: '60000',
      ANSWERGRAPH_OPERATOR_KEY: operatorKey,
    });

    async function caughtUp(partner: Client): Promise<string> {
      const copy = async () => (await partner.request<any>('{ typedbCopy { database documentsBehind } }')).typedbCopy;
      await expect.poll(async () => (await copy()).documentsBehind, { interval: 250, timeout: 100_000 }).toBe(0);
      const { database } = await copy();
      databases.add(database);
      return database;
    }

    it('gives the rows that the manual shows for its example queries', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'press', press);
      const database = await caughtUp(partner);
      expect(examples).toHaveLength(manualPage.split('```typeql').length - 1);
      for (const { typeql, rows } of examples)
        expect({ typeql, rows: await rowsOf(database, typeql) }).toEqual({ typeql, rows });
    });

    it('follows a replacement and a deletion unasked, and leaves nothing of either', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'press', press);
      await addManual(partner, 'lathe', lathe);
      const database = await caughtUp(partner);
      const owners = () =>
        rowsOf(
          database,
          `match $sentence isa sentence, has text "Open the air valve."; contains (item: $sentence, owner: $manual);
          $manual has key $key, has version $version; select $key, $version; sort $key;`,
        );
      expect(await owners()).toEqual([
        { key: 'lathe', version: '1' },
        { key: 'press', version: '1' },
      ]);

      await addManual(partner, 'press', press.replace('5 bar', '6 bar'));
      await expect.poll(owners, { interval: 250 }).toEqual([
        { key: 'lathe', version: '1' },
        { key: 'press', version: '2' },
      ]);
      expect((await valuesOf(database, 'lemma')).filter((lemma) => /^[56]$/.test(lemma))).toEqual(['6']);

      await deleteManual(partner, 'press');
      await expect.poll(owners, { interval: 250 }).toEqual([{ key: 'lathe', version: '1' }]);
      expect(await valuesOf(database, 'text')).toEqual([
        'Lathe',
        'Open the air valve.',
        'Tighten the chuck with its key.',
        'Tighten the chuck with its key. Open the air valve.',
      ]);

      await deleteManual(partner, 'lathe');
      await caughtUp(partner);
      expect(await rowsOf(database, 'match $thing isa $type;')).toEqual([]);
    });

    it('keeps quotes and TypeQL in a manual as text', async () => {
      const { partner } = await system.newShop();
      const key = 'x"; delete $owner; #';
      const text = 'Type "a\\b"; match $x isa token; delete $x; on the 🔧 keypad';
      await addManual(partner, key, '', { file: { name: 'manual.txt', text } });
      const database = await caughtUp(partner);
      expect(await valuesOf(database, 'key')).toContain(key);
      expect(await valuesOf(database, 'text')).toContain(text);
    });

    it('rebuilds a lost database, and drops that of a deleted store only', async () => {
      const [kept, doomed] = [await system.newShop(), await system.newShop()];
      for (const { partner } of [kept, doomed]) await addManual(partner, 'lathe', lathe);
      const [keptDatabase, doomedDatabase] = [await caughtUp(kept.partner), await caughtUp(doomed.partner)];
      await expect.poll(() => driver.deleteDatabase(keptDatabase)).toHaveProperty('ok');
      await caughtUp(kept.partner);

      const { store } = await doomed.partner.request<any>('{ store { id } }');
      await new Client({ url: system.url, key: operatorKey }).request(
        `mutation { deleteStore(id: "${store.id}") { userErrors { code message } } }`,
      );
      await expect
        .poll(() => driver.getDatabase(doomedDatabase), { interval: 250, timeout: 100_000 })
        .toHaveProperty('status', 404);
      expect(await valuesOf(keptDatabase, 'title')).toEqual(['Lathe']);
    });

    it('answers alike from TypeQL and from memory, and catches up after an outage', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'press', press, { skus: ['P1'] });
      await addManual(partner, 'lathe', lathe);
      const database = await caughtUp(partner);
      const askAll = async () => [
        await relaxed(partner, 'How often do I clean the filter?'),
        await relaxed(partner, 'Must the air valve be open?', { sku: 'P1' }),
        await relaxed(partner, 'Which colour is the chuck of a spaceship?'),
      ];

      link.tierQueries = 0;
      const fromTypedb = await askAll();
      expect(link.tierQueries).toBeGreaterThanOrEqual(6);
      expect(fromTypedb[0].answers[0].sentence).toBe('Clean the air filter every week.');
      link.state = 'down';
      expect(await askAll()).toEqual(fromTypedb);

      await deleteManual(partner, 'press');
      await addManual(partner, 'drill', '# Drill\n\nHold it with both hands.\n');
      expect(await valuesOf(database, 'title')).not.toContain('Drill');
      link.state = 'up';
      await expect.poll(() => valuesOf(database, 'title'), { interval: 250 }).toEqual(['Drill', 'Lathe']);
    });
  });
});
