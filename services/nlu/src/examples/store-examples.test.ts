import { Database } from '@answergraph/database';
import { testEngines } from '@answergraph/database/testing';
import { createTestRuntime, newCaller } from '@answergraph/service/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { readPair } from '../answers/answer.ts';
import { StoreCatalogues } from '../catalogue/index.ts';
import { migrations, type Tables } from '../tables.ts';
import { StoreExamples } from './store-examples.ts';

const [gol, uno] = ['Serve no Gol 2012?', 'Serve no Uno 2010?'];

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`a store's examples on ${engine.name}`, () => {
    const started = new AsyncDisposableStack();
    let examples: StoreExamples;
    let replica: StoreExamples;
    let storeId: string;
    beforeAll(async () => {
      const runtime = started.use(createTestRuntime(started.use(await engine.create()).env));
      const database = await Database.open<Tables>(runtime.hostOf('nlu'), migrations);
      [examples, replica] = [1, 2].map(() => new StoreExamples(database, new StoreCatalogues(database)));
    });
    beforeEach(() => void ({ storeId } = newCaller()));
    afterAll(() => started.disposeAsync());

    const read = async (question: string, answer = '', store = storeId) =>
      readPair(await replica.knowledgeOf(store), { question, answer });
    const intentOf = async (...pair: Parameters<typeof read>) => (await read(...pair)).answer.intent;

    it('teach a wording for other items, to that store alone, until they are removed', async () => {
      expect(await intentOf(uno, 'Zerinho bala, amigo!')).toBe('UNDECIDED');
      const [example] = await examples.add(storeId, [{ question: gol, answer: 'zerinho bala', answerIntent: 'FULL' }]);
      expect(await intentOf(uno, 'Zerinho bala, amigo! Enviamos hoje.')).toBe('FULL');
      expect(await intentOf(uno, 'Não zerinho bala')).not.toBe('FULL');
      expect(await intentOf(uno, 'Zerinho bala', newCaller().storeId)).toBe('UNDECIDED');

      expect(await examples.remove(newCaller().storeId, { ids: [example.id] })).toEqual([]);
      expect(await examples.remove(storeId, { ids: [example.id] })).toEqual([example.id]);
      expect(await intentOf(uno, 'Zerinho bala')).toBe('UNDECIDED');
    });

    it('teach a way of asking', async () => {
      expect((await read('Quanto dança no Uno 2010?')).question.intent).toBe('OTHER');
      await examples.add(storeId, [{ question: 'quanto dança no Gol 2012', questionIntent: 'COMPATIBILITY' }]);
      expect((await read('Quanto dança no Uno 2010?', 'Sim')).answer.statements).toMatchObject([
        { intent: 'FULL', item: { model: 'Uno' } },
      ]);
    });

    it('may declare familiar words to be boilerplate', async () => {
      await examples.add(storeId, [{ question: gol, answer: 'Pode comprar!', answerIntent: 'UNDECIDED' }]);
      expect(await intentOf(uno, 'pode comprar')).toBe('UNDECIDED');
      expect(await intentOf(uno, 'Serve sim, pode comprar')).toBe('FULL');
    });

    it('do not spread a meaning that came from the years named', async () => {
      await examples.add(storeId, [{ question: gol, answer: 'Serve de 2015 a 2018', answerIntent: 'NONE' }]);
      expect(await intentOf(gol, 'Serve de 2015 a 2018')).toBe('NONE');
      expect(await intentOf(gol, 'Serve de 2010 a 2018')).toBe('FULL');
    });

    it('let a correction settle its own pair without changing what familiar words mean', async () => {
      await examples.add(storeId, [{ question: gol, answer: 'Serve sim', answerIntent: 'NONE' }], 'question-1');
      expect(await intentOf(gol, 'Serve sim')).toBe('NONE');
      expect(await intentOf(uno, 'Serve sim')).toBe('FULL');
    });

    it('replace and erase corrections by their reference', async () => {
      for (const answerIntent of ['FULL', 'NONE'] as const) {
        await examples.add(storeId, [{ question: gol, answer: 'Babau', answerIntent }], 'question-1');
      }
      expect(await examples.list(storeId, 10)).toMatchObject([{ answerIntent: 'NONE' }]);
      expect(await intentOf(uno, 'babau')).toBe('NONE');
      await examples.remove(storeId, { references: ['question-1', 'question-2'] });
      expect(await examples.list(storeId, 10)).toEqual([]);
      expect(await intentOf(uno, 'babau')).toBe('UNDECIDED');
    });
  });
}
