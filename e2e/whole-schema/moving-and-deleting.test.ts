import { writeFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Client } from '@answergraph/client';
import { waitUntilReady } from '@answergraph/cli';
import { testEngines } from '@answergraph/database/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { answergraph, createKey, operatorKey, Server, temporaryFolder, type Env } from '../support/processes.ts';
import { addManual } from '../support/system.ts';
import { fillStore, readStore, receiverSettings, schemaOf, type Reading } from './full-store.ts';

const cleanUp = new AsyncDisposableStack();
const backup = join(temporaryFolder(cleanUp), 'shop.backup');
let key: string, before: Reading;

async function serve(data: string, env: Env = {}): Promise<Server & { client(key: string): Client }> {
  const settings = { ...env, ...receiverSettings, ANSWERGRAPH_OPERATOR_KEY: operatorKey };
  const server = cleanUp.use(new Server(['serve', '--data', data, '--port', '0'], settings));
  const url = await server.url;
  await waitUntilReady(url);
  return Object.assign(server, { client: (key: string) => new Client({ url, key }) });
}

beforeAll(async () => {
  const data = temporaryFolder(cleanUp);
  await using server = await serve(data);
  const admin = server.client((key = await createKey(data, 'shop', 'admin')));
  await fillStore(admin, cleanUp);
  before = await readStore(admin, await schemaOf(admin));
  await answergraph(['backup', backup, '--data', data]);
});
afterAll(() => cleanUp.disposeAsync());

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`a backup of a running SQLite server, restored on ${engine.name}`, () => {
    let data: string, refusalOfCut: string, env: Env, server: Awaited<ReturnType<typeof serve>>;
    beforeAll(async () => {
      data = temporaryFolder(cleanUp);
      ({ env } = cleanUp.use(await engine.create()));
      const cut = join(data, 'cut.backup');
      writeFileSync(cut, readFileSync(backup).subarray(0, -200));
      refusalOfCut = await answergraph(['restore', cut, '--data', data], env).catch(String);
      await answergraph(['restore', backup, '--data', data], env);
      server = await serve(data, env);
    });
    afterAll(() => server?.stop());

    it('answers every query as before, and takes new writes', async () => {
      const admin = server.client(key);
      expect((await readStore(admin, await schemaOf(admin))).replies).toEqual(before.replies);
      await addManual(admin, 'horn', '# Horn\n\nThe horn sounds at 110 decibels.');
      expect((await admin.ask({ question: 'How loud is the horn?' })).outcome).toBe('ANSWERED');
    });

    it('is not restored from a file that breaks off, nor over data', async () => {
      expect(refusalOfCut).toContain('FILE_UNREADABLE');
      await expect(answergraph(['restore', backup, '--data', data], env)).rejects.toThrow('holds data already');
    });

    it('has no row left of a store that the operator has deleted', async () => {
      const operator = server.client(operatorKey);
      const stores = async () => (await operator.request<any>('{ stores { nodes { id } } }')).stores.nodes;
      async function tablesWithRows(): Promise<Set<string>> {
        const file = join(data, 'now.backup');
        await answergraph(['backup', file, '--data', data], env);
        const lines = gunzipSync(readFileSync(file))
          .toString()
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
        return new Set(
          lines.filter((line, at) => line.is === 'table' && lines[at + 1].is === 'rows').map(({ name }) => name),
        );
      }
      expect((await tablesWithRows()).size).toBeGreaterThan(25);
      await operator.request(
        `mutation { deleteStore(id: "${(await stores())[0].id}") { userErrors { code message } } }`,
      );
      await expect.poll(stores).toEqual([]);
      // The marks that bar the store from writing, and the operator's own job.
      expect(await tablesWithRows()).toEqual(new Set(['store_revisions', 'jobs', 'changes']));
    });
  });
}
