import { builtInCatalogue } from '@answergraph/domains';
import { expect, it } from 'vitest';
import { deniesName } from './items-asked.ts';

it.for([
  ['My car is not a 2016 Civic', true],
  ['Serve no Gol 2011 que não é 1.0?', true],
  ['Mi Versa 2015 no es 1.6', true],
  ['I sold my 2018 Honda Civic. Will these fit my new van?', true],
  ['Vendi o meu Gol 2011, serve na picape nova?', true],
  ['Tenía un Versa 2015, ¿le queda al nuevo?', true],
  ['Troquei a bateria do meu Gol 2011, essa serve?', false],
  ['Is it sold in pairs for the 2016 Civic?', false],
  ['Não serve no Gol 2011?', false],
  ['Serve no Gol 2011, não é?', false],
  ['Will it not fit a 2016 Civic?', false],
] as const)('"%s" denies a name: %s', ([question, denies]) => {
  expect(deniesName(builtInCatalogue(), question, {})).toBe(denies);
});
