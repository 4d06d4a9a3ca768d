import {
  CompatibilityServiceService,
  CompatibilityType,
  Verdict,
} from '@answergraph/contracts/compatibility/v1/compatibility';
import { CatalogueServiceService } from '@answergraph/contracts/nlu/v1/catalogue';
import { ChangeLogServiceService } from '@answergraph/contracts/stores/v1/stores';
import { testEngines } from '@answergraph/database/testing';
import { implement, type Caller, type RpcClient, type StartService } from '@answergraph/service';
import { createTestRuntime, newCaller } from '@answergraph/service/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { startCompatibilityKg } from './index.ts';

/** Corrections need no reading, so the built-in catalogue is all that these tests want of nlu. */
const startCatalogue: StartService = async () => ({
  subgraph: { schemaFolder: new URL('../schema/', import.meta.url), resolvers: [] },
  rpc: [
    implement(CatalogueServiceService, {
      getCatalogue: async () => ({ revision: 0, domains: [], models: [] }),
      addModels: async () => ({ revision: 0 }),
    }),
  ],
});

const uno = (year?: number) => ({ model: 'Uno', year, attributes: {} });
const { FULL, NONE } = CompatibilityType;

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`the gRPC port on ${engine.name}`, () => {
    const started = new AsyncDisposableStack();
    let graph: RpcClient<CompatibilityServiceService>;
    let log: RpcClient<ChangeLogServiceService>;
    let caller: Caller;
    beforeAll(async () => {
      const runtime = started.use(createTestRuntime(started.use(await engine.create()).env));
      await runtime.start('nlu', startCatalogue);
      await runtime.start('compatibility-kg', startCompatibilityKg);
      const host = runtime.hostOf('gateway');
      graph = host.connect('compatibility-kg', CompatibilityServiceService);
      log = host.connect('compatibility-kg', ChangeLogServiceService);
    });
    beforeEach(() => void (caller = newCaller('PARTNER')));
    afterAll(() => started.disposeAsync());

    const say = (id: string, ...facts: [CompatibilityType, number | undefined][]) =>
      graph.correctPair(caller, {
        pair: { id, sku: 'A', question: 'Serve? Sou ana@example.com', answer: 'Veja.' },
        facts: facts.map(([type, year]) => ({ type, item: uno(year), andLater: false })),
      });
    const subjects = async (wanted: string) =>
      (await log.listChanges(caller, { afterRevision: 0 })).changes
        .filter(({ kind }) => kind === wanted)
        .map(({ subject }) => subject);

    it('logs each change of a pair, and serves its masked words until it is forgotten', async () => {
      await say('1');
      await say('1');
      const keys = await subjects('pair.changed');
      const { pairs } = await graph.getPairs(caller, { keys });
      expect(pairs).toMatchObject([{ key: 'id:1', id: '1', sku: 'A', answer: 'Veja.', isAboutFit: false }]);
      expect(pairs[0]!.question).not.toContain('ana@');
      expect((await graph.getPairs(newCaller(), { keys })).pairs).toEqual([]);
      await expect(graph.getPairs({ ...caller, role: 'STOREFRONT' }, { keys })).rejects.toMatchObject({
        code: 'FORBIDDEN',
      });
      await graph.forgetPairs(caller, { ids: ['1', 'never sent'] });
      expect(await subjects('pair.changed')).toEqual(['id:1', 'id:1']);
      expect((await graph.getPairs(caller, { keys })).pairs).toEqual([]);
    });

    it('gives a verdict with the nearest facts, and refuses a correction that is wider than meant', async () => {
      await say('1', [FULL, 2005], [FULL, 2011]);
      await expect(say('1', [FULL, undefined])).rejects.toThrow(/needs: year/);
      const request = { sku: 'A', item: uno(2010), isRecheck: false };
      const { verdict, nearby } = await graph.checkCompatibility(caller, request);
      expect([verdict, ...nearby.map(({ item }) => item?.yearFrom)]).toEqual([Verdict.UNKNOWN, 2011, 2005]);
      expect((await graph.checkCompatibility({ ...caller, role: 'STOREFRONT' }, request)).nearby).toEqual([]);
    });

    it('tells of each conflict once', async () => {
      const opened = (count: number) =>
        expect.poll(() => subjects('conflict.opened'), { timeout: 30_000 }).toHaveLength(count);
      await say('yes', [FULL, 2010], [FULL, 2015]);
      await say('no', [NONE, 2010]);
      await opened(1);
      await say('no again', [NONE, 2010]);
      await say('another no', [NONE, 2015]);
      await opened(2);
      await say('another no');
      const { conflicts } = await graph.getConflicts(caller, { ids: await subjects('conflict.opened') });
      expect(conflicts).toMatchObject([
        { sku: 'A', item: { yearFrom: 2010 }, facts: [{ type: NONE }, { type: FULL }, { type: NONE }] },
      ]);
    });
  });
}
