import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createTestRuntime } from '@answergraph/service/testing';
import { describe, expect, it } from 'vitest';
import { Database, type Migrations } from '../index.ts';
import { testEngines } from '../testing.ts';
import { restoreBackup, writeBackup } from './index.ts';

interface Tables {
  notes: { id: number; text: string };
}

const migrations: Migrations = {
  notes: (db, { text, integer }) =>
    db.schema
      .createTable('notes')
      .addColumn('id', integer, (column) => column.primaryKey())
      .addColumn('text', text)
      .execute(),
};

describe.for(testEngines)('a backup on $name', ({ skip, create }) => {
  async function newHost(cleanUp: AsyncDisposableStack) {
    const { env } = cleanUp.use(await create());
    return cleanUp.use(createTestRuntime({ ...env, ANSWERGRAPH_LOG_LEVEL: 'silent' })).hostOf('nlu');
  }

  async function backUp(cleanUp: AsyncDisposableStack, notes: Tables['notes'][]): Promise<string> {
    const host = await newHost(cleanUp);
    await (await Database.open<Tables>(host, migrations)).query.insertInto('notes').values(notes).execute();
    const path = join(host.dataDir, 'backup');
    await writeBackup([host], path);
    return path;
  }

  it.skipIf(skip)('keeps its lines short when large rows follow small ones', async () => {
    await using cleanUp = new AsyncDisposableStack();
    const notes = Array.from({ length: 2_510 }, (_, id) => ({ id, text: 'é'.repeat(id < 2_500 ? 1 : 300_000) }));
    const path = await backUp(cleanUp, notes);
    const lines = gunzipSync(readFileSync(path)).toString().split('\n');
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThan(2 * 2 ** 20);

    const host = await newHost(cleanUp);
    await restoreBackup([{ host, migrations }], path);
    const { query } = await Database.open<Tables>(host, migrations);
    expect(await query.selectFrom('notes').selectAll().orderBy('id').execute()).toEqual(notes);
  });

  it.skipIf(skip)('names the cause when it is damaged, or is some other archive', async () => {
    await using cleanUp = new AsyncDisposableStack();
    const path = await backUp(cleanUp, [{ id: 1, text: 'one' }]);
    const text = gunzipSync(readFileSync(path)).toString();
    const host = await newHost(cleanUp);
    for (const [content, cause] of [
      ['x'.repeat(10_000_000), 'a line is past the limit'],
      ['{"is":"end"}\n', 'a line of another format'],
      [text.replace('[1,"one"]', '[1]'), '"notes" does not match'],
      [text.replace('["id","text"]', '["id","other"]'), '"notes" does not match'],
    ] as const) {
      writeFileSync(path, gzipSync(content));
      await expect(restoreBackup([{ host, migrations }], path)).rejects.toThrow(cause);
    }
  });
});
