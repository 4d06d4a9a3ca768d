import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTestRuntime } from '@answergraph/service/testing';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { sqliteFileOf } from '../connection.ts';
import { Database, type Migrations } from '../index.ts';

interface Tables {
  notes: { id: number; text: string; reply: string };
}

const migrations: Migrations = {
  notes: (db, { text }) =>
    db.schema
      .createTable('notes')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('text', text)
      .addColumn('reply', text)
      .execute(),
};

it('leaves no copy of erased rows in the files, once a reader of the old state has finished', async () => {
  await using runtime = createTestRuntime();
  const host = runtime.hostOf('desk');
  const database = await Database.open<Tables>(host, migrations);
  const ids = Array.from({ length: 3_000 }, (_, id) => id);
  await database.write(async (trx) => {
    for (const id of ids) {
      const text = `${id % 3 === 0 ? 'secret' : 'public'} ${'a'.repeat(200 + ((id * 271) % 600))}`;
      await trx.insertInto('notes').values({ id, text, reply: '' }).execute();
    }
    // Rows that grow are moved between pages, which leaves copies that a checkpoint alone does not clear.
    for (const id of ids) {
      const grown = trx.updateTable('notes').set({ reply: 'b'.repeat((id * 137) % 500) });
      await grown.where('id', '=', (id * 1_237) % ids.length).execute();
    }
  });
  const backup = new Sqlite(sqliteFileOf(host));
  backup.exec('begin; select count(*) from notes');

  await database.write(async (trx) => {
    await trx.deleteFrom('notes').where('text', 'like', 'secret%').execute();
    await database.noteErasure(trx);
  });
  await new Promise((resolve) => setTimeout(resolve, 1_500));
  backup.close();

  const filesWithSecret = () =>
    readdirSync(host.dataDir).filter(
      (name) => name.startsWith('desk.') && readFileSync(join(host.dataDir, name)).includes('secret'),
    );
  await expect.poll(filesWithSecret, { interval: 250 }).toEqual([]);
  expect(await database.query.selectFrom('notes').select('id').execute()).toHaveLength(2_000);
});
