import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInCatalogue } from './index.ts';

const catalogue = builtInCatalogue();
const runs = { seed: 5, numRuns: 300 };
const year = fc.integer({ min: 1990, max: 2024 });
const yearsIn = (text: string) => catalogue.findItems(text).map(({ yearFrom, yearTo }) => [yearFrom, yearTo]);
const entitiesIn = (text: string) =>
  catalogue.findEntities(text).map(({ name, value, start, end }) => [name, value, text.slice(start, end)]);

describe('entities', () => {
  it('are brand, model, year, trim, engine, body and position', () => {
    expect(entitiesIn('Serve no vw gol trendline 1,6 hatch 2015, lado esquerdo?')).toEqual([
      ['brand', 'Volkswagen', 'vw'],
      ['model', 'Gol', 'gol'],
      ['trim', 'Trendline', 'trendline'],
      ['engine', '1.6', '1,6'],
      ['body', 'Hatch', 'hatch'],
      ['year', '2015', '2015'],
      ['position', 'Left', 'esquerdo'],
    ]);
  });

  it.each([
    ['Serve no Peugeot 2008 ano 2019?', '2008', 2019],
    ['serve no palio2014?', 'Palio', 2014],
    ['serve no hb20 2016?', 'HB20', 2016],
    ["Will it fit my '09 Civic?", 'Civic', 2009],
  ])('part model from year in "%s"', (text, model, yearFrom) => {
    expect(catalogue.findItems(text)).toMatchObject([{ model, yearFrom, yearTo: yearFrom }]);
  });

  it('have offsets in UTF-16 code units', async () => {
    const noise = fc.string({ unit: fc.constantFrom('🚗', '👨‍👩‍👧', '🇧🇷', '❤️', ' ', '!'), maxLength: 8 });
    await fc.assert(
      fc.property(noise, noise, fc.constantFrom('NFC', 'NFD'), (before, after, form) => {
        const name = 'Mégane'.normalize(form);
        expect(entitiesIn(`${before} cabe no ${name} 2015? ${after}`)).toEqual([
          ['model', 'Mégane', name],
          ['year', '2015', '2015'],
        ]);
      }),
      runs,
    );
  });

  it('lie in order, inside any text, one for each span', async () => {
    const words = 'Gol Peugeot 2008 2012 12 / - , ? a e até 1.6 16v Grand Cherokee iPhone 13 Pro + DeskJet ano fit LT';
    const piece = fc.oneof(
      { arbitrary: fc.constantFrom(...words.split(' ')), weight: 9 },
      fc.string({ unit: 'binary' }),
    );
    await fc.assert(
      fc.property(
        fc.array(fc.tuple(piece, fc.constantFrom(' ', ' ', '')), { size: 'medium', maxLength: 25 }),
        (pieces) => {
          const text = pieces.flat().join('');
          let taken = 0;
          for (const { start, end } of catalogue.findEntities(text)) {
            expect(taken <= start && start < end && end <= text.length).toBe(true);
            taken = end;
          }
          for (const { start, end, confidence } of catalogue.findItems(text)) {
            expect(start < end && end <= text.length && confidence <= 1).toBe(true);
          }
        },
      ),
      { ...runs, numRuns: 500 },
    );
  });
});

describe('years', () => {
  it.each([
    'Serve no Gol A a B?',
    'Serve no Gol de A até B?',
    'Serve no Gol entre A e B?',
    'Does it fit the A-B Civic?',
    'Does it fit a Civic A through B?',
    '¿Sirve para el Aveo del A al B?',
  ])('are a range in "%s"', async (form) => {
    await fc.assert(
      fc.property(year, fc.integer({ min: 1, max: 3 }), (first, more) => {
        const text = form.replace(/\bA\b/, `${first}`).replace(/\bB\b/, `${first + more}`);
        expect(yearsIn(text)).toEqual([[first, first + more]]);
      }),
      runs,
    );
  });

  it('are one model year in Brazil\'s "2003/2004", and two years elsewhere', async () => {
    await fc.assert(
      fc.property(year, (built) => {
        const model = built + 1;
        const short = (full: number) => String(full).slice(2);
        for (const years of [
          `${built}/${model}`,
          `${built}/${short(model)}`,
          `${short(built)}/${short(model)}`,
          `${built} modelo ${model}`,
        ]) {
          expect(yearsIn(`Serve no meu Palio ${years}?`)).toEqual([[model, model]]);
        }
        expect(yearsIn(`Does it fit the Civic ${built}/${model}?`)).toEqual([[built, model]]);
      }),
      runs,
    );
  });

  it('leave out the years between those of a list', () => {
    expect(yearsIn('Serve no Gol 2010, 2012 e 2015?').map(([first]) => first)).toEqual([2010, 2012, 2015]);
  });

  it.each([
    ['Serve no Gol 2012 em diante', 2012, undefined],
    ['It fits the Civic 2012 and up', 2012, undefined],
    ['Sirve para el Aveo a partir de 2012', 2012, undefined],
    ['It fits the Civic after 2012', 2013, undefined],
    ['Serve no Gol até 2012', undefined, 2012],
    ['It fits the Civic before 2012', undefined, 2011],
  ])('are open in "%s"', (text, first, last) => {
    expect(yearsIn(text)).toEqual([[first, last]]);
  });

  it.each(['por R$ 2012', 'com 2012 km', 'código 2012', 'que comprei em 2012'])('are not read in "%s"', (words) => {
    expect(yearsIn(`Serve no Gol ${words}?`)).toEqual([[undefined, undefined]]);
  });
});
