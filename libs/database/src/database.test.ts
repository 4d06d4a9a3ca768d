import { once } from 'node:events';
import { Fault, type Runtime } from '@answergraph/service';
import { createTestRuntime, newCaller } from '@answergraph/service/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import {
  cancelJobs,
  changesAfter,
  Database,
  enqueueFileJob,
  enqueueJob,
  findJob,
  JobRunner,
  readJobFile,
  recordChanges,
  StoreCopies,
  type JobHandler,
  type Migrations,
} from './index.ts';
import { Lease, LeaseLost } from './jobs/lease.ts';
import { testEngines, type TestDatabase } from './testing.ts';

interface Tables {
  notes: { text: string };
}

const migrations: Migrations = {
  notes: (db, { text }) => db.schema.createTable('notes').addColumn('text', text).execute(),
};

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`on ${engine.name}`, () => {
    const { storeId } = newCaller();
    let server: TestDatabase;
    let runtime: Runtime;
    let database: Database<Tables>;

    beforeEach(async () => {
      server = await engine.create();
      runtime = createTestRuntime({ ...server.env, ANSWERGRAPH_LOG_LEVEL: 'silent' });
      database = await open();
    });
    afterEach(async () => {
      await runtime[Symbol.asyncDispose]();
      await server[Symbol.asyncDispose]();
    });

    const open = (steps = migrations) => Database.open<Tables>(runtime.hostOf('nlu'), steps);
    const notes = async () =>
      (await database.query.selectFrom('notes').select('text').orderBy('text').execute()).map(({ text }) => text);
    const enqueue = (payload: string, subject = 'subject') =>
      database.write((trx) => enqueueJob(trx, { storeId, kind: 'note', subject, payload }));
    const find = (id: string) => findJob(database.query, { storeId, kind: 'note', id });
    const run = (note: JobHandler<Tables, string>) =>
      new JobRunner(runtime.hostOf('nlu'), database, { note }, { concurrency: 2 });
    const writeNote: JobHandler<Tables, string> = ({ job, finish }) =>
      finish(async (trx) => {
        await trx.insertInto('notes').values({ text: job.payload }).execute();
        return { length: job.payload.length };
      });

    describe('migrations', () => {
      it('leave nothing behind when one fails', async () => {
        const extra: Migrations[string] = (db, { text }) =>
          db.schema.createTable('extra').addColumn('text', text).execute();
        await expect(
          open({ ...migrations, extra, broken: () => Promise.reject(new Error('no')) }),
        ).rejects.toMatchObject({ code: 'DATABASE_UNUSABLE' });
        await expect(open({ ...migrations, extra })).resolves.toBeInstanceOf(Database);
      });

      it('let an earlier release run until a later one removes something', async () => {
        await expect(open({})).resolves.toBeInstanceOf(Database);
        await open({ ...migrations, 'breaking/drop-notes': (db) => db.schema.dropTable('notes').execute() });
        await expect(open({})).rejects.toThrow('later release');
      });

      it('order text by its bytes', async () => {
        await database.query
          .insertInto('notes')
          .values(['b', 'é', 'A', '-z'].map((text) => ({ text })))
          .execute();
        expect(await notes()).toEqual(['-z', 'A', 'b', 'é']);
      });
    });

    describe('the change log', () => {
      const change = (subject: string) =>
        database.write((trx) => recordChanges(trx, storeId, [{ kind: 'note', subject }]));

      it('numbers concurrent changes without gaps, for each store apart', async () => {
        await Promise.all(Array.from({ length: 20 }, (_, index) => change(String(index))));
        expect((await changesAfter(database.query, storeId, 17, 10)).map(({ revision }) => revision)).toEqual([
          18, 19, 20,
        ]);
        expect(await changesAfter(database.query, 'another', 0, 10)).toEqual([]);
      });

      it('lets a copy see each write at the next read, having loaded once', async () => {
        const load = vi.fn(() => Promise.resolve<string[]>([]));
        const copies = new StoreCopies<Tables, string[]>(await open(), {
          load,
          catchUp: (_, __, copy, changes) => Promise.resolve([...copy, ...changes.map(({ subject }) => subject)]),
        });
        await copies.current(storeId);
        for (const subject of ['a', 'b', 'c']) {
          await change(subject);
          const [one, other] = await Promise.all([copies.current(storeId), copies.current(storeId)]);
          expect([one.at(-1), other.at(-1)]).toEqual([subject, subject]);
        }
        expect(await copies.current(storeId)).toEqual(['a', 'b', 'c']);
        expect(load).toHaveBeenCalledOnce();
      });
    });

    describe('jobs', () => {
      it('run once each, in order for one subject, and are seen only by their store', async () => {
        const started: string[] = [];
        const jobs = [await enqueue('a'), await enqueue('b'), await enqueue('cc')];
        for (let runners = 0; runners < 2; runners++) run((job) => (started.push(job.job.payload), writeNote(job)));
        await expect
          .poll(() => find(jobs[2]!.id))
          .toMatchObject({ state: 'SUCCEEDED', progress: 1, result: { length: 2 } });
        expect(started).toEqual(['a', 'b', 'cc']);
        expect(await findJob(database.query, { storeId: 'another', kind: 'note', id: jobs[0]!.id })).toBeUndefined();
      });

      it('are read as soon as they end, or as they stand once the wait is over', async () => {
        const gate = Promise.withResolvers<void>();
        const runner = run((job) => gate.promise.then(() => writeNote(job)));
        const job = await enqueue('a');
        await expect.poll(() => runner.find(job, 20)).toMatchObject({ state: 'RUNNING' });
        const waiting = runner.find(job, 3_600_000);
        expect(await runner.find({ ...job, storeId: 'another' }, 3_600_000)).toBeUndefined();
        gate.resolve();
        expect(await waiting).toMatchObject({ state: 'SUCCEEDED' });
      });

      it('are taken over from a holder that died, who can then write no more', async () => {
        const { id } = await enqueue('a');
        const dead = await Lease.take(database.query, ['note'], 50);
        run(writeNote);
        await expect.poll(() => find(id)).toMatchObject({ state: 'SUCCEEDED' });
        await expect(dead!.update(database.query, { state: 'FAILED' })).rejects.toBeInstanceOf(LeaseLost);
        expect(await notes()).toEqual(['a']);
      });

      it('wait for a service that is down, but fail on a fault of their own', async () => {
        let isUp = false;
        run((job) => {
          if (job.job.payload === 'bad') throw new Fault('FILE_UNREADABLE', 'It is broken.');
          if (!isUp) throw new Fault('SERVICE_UNAVAILABLE', 'It is down.');
          return writeNote(job);
        });
        const [bad, good] = [await enqueue('bad'), await enqueue('good')];
        await expect.poll(() => find(good.id)).toMatchObject({ state: 'QUEUED', error: 'It is down.' });
        expect(await find(bad.id)).toMatchObject({
          state: 'FAILED',
          errorCode: 'FILE_UNREADABLE',
          error: 'It is broken.',
        });
        isUp = true;
        await expect.poll(() => find(good.id)).toMatchObject({ state: 'SUCCEEDED', error: null });
      });

      it('write nothing once cancelled', async () => {
        const ended = Promise.withResolvers<unknown>();
        run((job) =>
          once(job.signal, 'abort')
            .then(() => writeNote(job))
            .catch(ended.resolve),
        );
        const { id } = await enqueue('a');
        await expect.poll(() => find(id)).toMatchObject({ state: 'RUNNING' });
        await database.write((trx) => cancelJobs(trx, storeId, 'subject', new Fault('CANCELLED', 'It was deleted.')));
        expect(await ended.promise).toBeInstanceOf(LeaseLost);
        expect(await find(id)).toMatchObject({ state: 'FAILED', errorCode: 'CANCELLED' });
        expect(await notes()).toEqual([]);
      });
    });

    describe('files of jobs', () => {
      const send = (file: object) =>
        enqueueFileJob(database, { storeId, kind: 'note', subject: 's', payload: '' }, { name: 'a.bin', ...file }, [
          'file',
        ]);

      it('come back whole across chunks, and go when the job ends', async () => {
        const bytes = Buffer.alloc(2_500_000, 'abc\0\xffdefg', 'latin1');
        const { id } = await send({ base64: bytes.toString('base64') });
        expect((await readJobFile(database.query, id)).equals(bytes)).toBe(true);
        run(writeNote);
        await expect.poll(() => find(id)).toMatchObject({ state: 'SUCCEEDED' });
        await expect(readJobFile(database.query, id)).rejects.toThrow('no result');
      });

      it.each([
        [{}, 'INVALID_INPUT'],
        [{ text: 'a', base64: 'YQ==' }, 'INVALID_INPUT'],
        [{ base64: 'data:text/plain;base64,YQ==' }, 'INVALID_INPUT'],
        [{ text: '' }, 'FILE_EMPTY'],
        [{ upload: 'never-seen' }, 'NOT_FOUND'],
      ])('refuse %j and queue nothing', async (file, code) => {
        await expect(send(file)).rejects.toMatchObject({ code });
        expect(await Lease.take(database.query, ['note'], 50)).toBeUndefined();
      });
    });
  });
}
