import { changesAfter, Database } from '@answergraph/database';
import { testEngines } from '@answergraph/database/testing';
import { createTestRuntime, newCaller } from '@answergraph/service/testing';
import { CompiledQuery } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { writeCorrection } from '../learning/correct.ts';
import { forgetPairs } from '../learning/forget.ts';
import { writeLessons, type Lesson } from '../learning/learn.ts';
import { checkPair, type Pair } from '../learning/pair.ts';
import { rule, withdrawalOf } from '../rulings/rule.ts';
import { migrations, type Tables } from '../tables.ts';
import { idOf, type Claim, type Fact } from './fact.ts';
import { beginListVersion, sweepListVersions, switchListVersion } from './list-versions.ts';
import { factsAbout, factsAfter, findFact, selectAnyFacts } from './read-facts.ts';
import { addFacts } from './write-facts.ts';

function uno(yearFrom: number, yearTo?: number): Claim {
  return {
    sku: 'A',
    type: 'FULL',
    item: { domain: 'car', brand: 'Fiat', model: 'Uno', yearFrom, yearTo, attributes: {} },
  };
}

function lesson(claims: Claim[], more: Partial<Pair> = {}): Lesson {
  const pair = checkPair({ product: { sku: 'A' }, question: 'Serve no Uno?', answer: 'Serve.', ...more }, []);
  return { pair, claims, isAboutFit: true, skipped: claims.length > 0 ? undefined : 'ANSWER_UNDECIDED' };
}

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`the fact store on ${engine.name}`, () => {
    const started = new AsyncDisposableStack();
    let database: Database<Tables>;
    let storeId: string;
    beforeAll(async () => {
      const runtime = started.use(createTestRuntime(started.use(await engine.create()).env));
      database = await Database.open<Tables>(runtime.hostOf('compatibility-kg'), migrations);
    });
    beforeEach(() => void ({ storeId } = newCaller()));
    afterAll(() => started.disposeAsync());

    const facts = () => factsAfter(database.query, storeId, 'A', 0, 100);
    const years = async () => (await facts()).map(({ item }) => `${item?.yearFrom}-${item?.yearTo ?? ''}`).sort();
    const teach = (...lessons: Lesson[]) => database.write((trx) => writeLessons(trx, storeId, lessons));
    const retract = (fact: Fact) =>
      database.write((trx) => rule(trx, storeId, { sku: 'A', action: 'RETRACTED', withdrawn: withdrawalOf(fact) }));
    /** Writes a version, and gives the function that publishes it. */
    const stage = (key: string, ...claims: Claim[]) =>
      database.write(async (trx) => {
        const origin = await beginListVersion(trx, storeId, key);
        await addFacts(
          trx,
          storeId,
          claims.map((claim) => ({ origin, claim })),
        );
        return () => database.write((later) => switchListVersion(later, storeId, key, origin));
      });
    const publish = async (key: string, ...claims: Claim[]) => (await stage(key, ...claims))();

    it('shows a list’s new version in one step, and sweeps the old one', async () => {
      await publish('list', uno(2001, 2001), uno(2002, 2002), uno(2003, 2003));
      const switchOver = await stage('list', uno(2010, 2010));
      expect(await years()).toEqual(['2001-2001', '2002-2002', '2003-2003']);
      await switchOver();
      expect(await years()).toEqual(['2010-2010']);
      while (await database.write((trx) => sweepListVersions(trx, storeId, 'list', 2)));
      expect(await selectAnyFacts(database.query, storeId).execute()).toHaveLength(1);
    });

    it('keeps a fact’s id across imports, and from other stores', async () => {
      await publish('list', uno(2010, 2010));
      const id = idOf((await facts())[0]!);
      await publish('list', uno(2009, 2009), uno(2010, 2010));
      expect((await findFact(database.query, storeId, id))?.item?.yearFrom).toBe(2010);
      expect(await findFact(database.query, newCaller().storeId, id)).toBeUndefined();
      expect(await findFact(database.query, storeId, 'no id')).toBeUndefined();
    });

    it('keeps a retracted year out of any later list, however it cuts its ranges', async () => {
      await publish('list', uno(2010, 2010));
      await retract((await facts())[0]!);
      await publish('renamed', uno(2008));
      expect(await years()).toEqual(['2008-2009', '2011-']);
      await teach(lesson([uno(2010, 2010)]));
      expect(await years()).toContain('2010-2010');
    });

    it('applies a retraction to a version that is being imported', async () => {
      await publish('list', uno(2010, 2010));
      const switchOver = await stage('list', uno(2010, 2011));
      await retract((await facts())[0]!);
      await switchOver();
      expect(await years()).toEqual(['2011-2011']);
    });

    it('does not double a pair that is sent twice, nor move its date', async () => {
      const [first] = await teach(lesson([uno(2010, 2010)], { answeredAt: '2020-01-01' }));
      const results = await teach(lesson([uno(2010, 2010)]), lesson([uno(2010, 2010)]));
      expect(results.map((result) => result.facts.map(idOf))).toEqual([first!.facts.map(idOf), first!.facts.map(idOf)]);
      expect(await facts()).toMatchObject([{ statedAt: Date.UTC(2020, 0) }]);
    });

    it('replaces what a pair taught by its id, also with nothing', async () => {
      await teach(lesson([uno(2010, 2010)], { id: '1' }), lesson([uno(2011, 2011)], { id: '2' }));
      await teach(lesson([uno(2012, 2012)], { id: '1', question: 'E no 2012?' }), lesson([], { id: '2' }));
      expect(await years()).toEqual(['2012-2012']);
      expect(await database.write((trx) => forgetPairs(trx, storeId, ['id:1', 'id:2']))).toEqual(['id:1', 'id:2']);
      expect(await database.query.selectFrom('origins').selectAll().where('storeId', '=', storeId).execute()).toEqual(
        [],
      );
    });

    it('keeps a retracted fact out when its pair comes again', async () => {
      await teach(lesson([uno(2010, 2010)]));
      await retract((await facts())[0]!);
      expect(await teach(lesson([uno(2010, 2010)]))).toEqual([{ facts: [], skipped: 'RETRACTED' }]);
    });

    const correct = ({ pair }: Lesson, ...claims: Claim[]) =>
      database.write((trx) => writeCorrection(trx, storeId, pair, claims));

    it('keeps a person’s correction of a pair until its words change', async () => {
      const misread = lesson([uno(2010, 2010)], { id: '1' });
      await teach(misread);
      await correct(misread, uno(2011, 2011), uno(2013, 2013));
      expect((await teach(misread))[0]!.facts).toHaveLength(2);
      expect(await years()).toEqual(['2011-2011', '2013-2013']);
      await correct(misread, uno(2010, 2010));
      expect(await years()).toEqual(['2010-2010']);
      await teach(lesson([uno(2015, 2015)], { id: '1', answer: 'Só no 2015.' }));
      expect(await years()).toEqual(['2015-2015']);
    });

    it('leaves nothing of a forgotten pair, in the history either', async () => {
      const said = { ...uno(2010, 2010), type: 'CONDITIONAL', condition: 'quixotic' } as const;
      const taught = lesson([said], { id: '1', answer: 'Only if quixotic.' });
      await teach(taught);
      await correct(taught, { ...said, condition: 'very quixotic' });
      await database.write((trx) => forgetPairs(trx, storeId, ['id:1']));
      for (const table of ['pairs', 'facts', 'origins', 'rulings'] as const) {
        const rows = await database.query.selectFrom(table).selectAll().where('storeId', '=', storeId).execute();
        expect(JSON.stringify(rows)).not.toContain('quixotic');
      }
    });

    it.runIf(engine.engine === 'sqlite')('starts a look-up from the product, by SQLite’s plan', async () => {
      const queries: CompiledQuery[] = [];
      const watched = database.query.withoutPlugins().withPlugin({
        transformQuery({ node, queryId }) {
          const executor = database.query.getExecutor();
          const transformed = executor.transformQuery(node, queryId);
          queries.push(executor.compileQuery(transformed, queryId));
          return transformed;
        },
        transformResult: async ({ result }) => result,
      });
      await factsAbout(watched, storeId, ['A'], ['uno', '*']);
      await factsAbout(watched, storeId, ['A', 'B'], ['uno', '*']);
      expect(queries).toHaveLength(2);
      for (const { sql, parameters } of queries) {
        const plan = CompiledQuery.raw(
          `explain query plan ${sql}`,
          parameters.map(() => ''),
        );
        const [first] = (await database.query.executeQuery<{ detail: string }>(plan)).rows;
        expect(first!.detail).toMatch(/^SEARCH facts USING INDEX (?=.*sku=\?)(?=.*model_key=\?)/);
      }
    });

    it('records a change for each write', async () => {
      await teach(lesson([uno(2010, 2010)], { id: '1' }));
      await publish('list', uno(2011, 2011));
      await retract((await facts())[0]!);
      const changes = await changesAfter(database.query, storeId, 0, 10);
      expect(changes.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual([
        'product.changed A',
        'pair.changed id:1',
        'facts.changed A',
        'list.changed list',
        'facts.changed A',
      ]);
    });
  });
}
