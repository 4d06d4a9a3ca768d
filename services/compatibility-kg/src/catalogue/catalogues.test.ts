import type { CatalogueModel } from '@answergraph/contracts/nlu/v1/catalogue';
import { Fault } from '@answergraph/service';
import { newCaller } from '@answergraph/service/testing';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Catalogues } from './catalogues.ts';

/** Stands in for nlu, whose real catalogue the e2e tests use. */
function setUp() {
  const nlu = { models: [] as CatalogueModel[], calls: 0, isDown: false };
  const catalogues = new Catalogues({
    getCatalogue: () => {
      nlu.calls++;
      if (nlu.isDown) return Promise.reject(new Fault('SERVICE_UNAVAILABLE', 'The nlu service cannot be reached.'));
      return Promise.resolve({ revision: nlu.models.length, domains: [], models: [...nlu.models] });
    },
    addModels: () => Promise.reject(new Error('Not expected.')),
  });
  const caller = newCaller();
  const read = async (model: string) => {
    const { reading } = await catalogues.read(
      caller,
      (catalogue) => catalogue.resolveItem({ domain: 'car', model }),
      (resolved) => resolved?.known === true,
    );
    return reading?.item.model;
  };
  return { nlu, read };
}

const zorblax = { domain: 'car', model: 'Zorblax', aliases: ['Zorbi'] };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('asks nlu once a second about known names', async () => {
  const { nlu, read } = setUp();
  for (const model of ['Gol', 'Uno', 'Palio']) await read(model);
  expect(nlu.calls).toBe(1);
  vi.advanceTimersByTime(1_000);
  await read('Gol');
  expect(nlu.calls).toBe(2);
});

it('sees a new name with the next read', async () => {
  const { nlu, read } = setUp();
  expect(await read('Zorbi')).toBe('Zorbi');
  nlu.models.push(zorblax);
  expect(await read('Zorbi')).toBe('Zorblax');
});

it('serves the last copy while nlu is down', async () => {
  const { nlu, read } = setUp();
  nlu.models.push(zorblax);
  await read('Gol');
  nlu.isDown = true;
  vi.advanceTimersByTime(5_000);
  expect([await read('Zorbi'), await read('Other')]).toEqual(['Zorblax', 'Other']);
});

it('without a copy, reads built-in names and refuses to guess at others', async () => {
  const { nlu, read } = setUp();
  nlu.isDown = true;
  expect(await read('gol')).toBe('Gol');
  await expect(read('Zorbi')).rejects.toMatchObject({ code: 'SERVICE_UNAVAILABLE' });
});
