import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { asidesIn, builtInCatalogue } from '../index.ts';
import { tokenize } from '../names/tokens.ts';

const asides = (question: string, context?: string) =>
  asidesIn(builtInCatalogue(), question, { context }).map(
    ({ kind, start, end }) => `${kind}: ${question.slice(start, end)}`,
  );

it.for([
  ['My car is not a 2016 Civic', 'denied-item: not a 2016 Civic'],
  ['I sold my 2018 Honda Civic. Will these fit my new van?', 'denied-item: sold my 2018 Honda Civic'],
  ['I used to have a Civic and an Accord, does it fit a Fit?', 'denied-item: used to have a Civic and an Accord'],
  ['I sold my Civic, it was a 2015. Will it fit an Accord?', 'denied-item: sold my Civic, it was a 2015'],
  ['Troquei meu Gol 2011 por um Fox 2012, serve?', 'denied-item: Troquei meu Gol 2011'],
  ['Vendi o Gol e tenho um Fox 2012', 'denied-item: Vendi o Gol'],
  ['Não tenho um Gol 2012, serve no Fox 2010?', 'denied-item: Não tenho um Gol 2012'],
  ['Tenía un Versa 2015, ¿le queda al nuevo?', 'denied-item: Tenía un Versa 2015'],
  ['I sold my A4 2015, will it fit my new car?', 'denied-item: sold my A4 2015'],
  ['Vendi meu A52, serve no novo?', 'denied-item: Vendi meu A52'],
  ['Meu celular não é A52, serve?', 'denied-item: não é A52'],
  ['Troquei meu A3 2015, serve no novo?', 'denied-item: Troquei meu A3 2015'],
  ['Serve no Gol 2011 que não é 1.0?', 'denied-version: não é 1.0'],
  ['Mi Versa 2015 no es 1.6', 'denied-version: no es 1.6'],
  ["My 2016 Civic isn't the hatchback", "denied-version: isn't the hatchback"],
  ['Will a roof box fit on these on my 2018 Civic?', 'accessory: Will a roof box fit on these'],
  ['Will a 400L box fit on these on my 2018 Civic?', 'accessory: Will a 400L box fit on these'],
  ['Will 2 kayaks fit on these on my 2018 Civic?', 'accessory: Will 2 kayaks fit on these'],
  ['Will a Thule 450 fit on these? I have a 2018 Civic', 'accessory: Will a Thule 450 fit on these'],
  ['Will the 450 fit on these? I have a 2018 Civic', 'accessory: Will the 450 fit on these'],
  ['Can I put 2 kayaks on these on my 2018 Civic?', 'accessory: Can I put 2 kayaks on these'],
  ['Cabe uma escada de 3,5 m nesse rack? Gol 2012', 'accessory: Cabe uma escada de 3,5 m nesse'],
  ['Tenho um Gol 2012. 2 caiaques cabem nesse rack?', 'accessory: 2 caiaques cabem nesse'],
  ['I have a 2018 Civic. Does my kayak fit on this?', 'accessory: Does my kayak fit on this'],
  ['Can I mount a bike carrier on it on a 2018 Civic?', 'accessory: Can I mount a bike carrier on it'],
  ['Cabe um bagageiro nesse rack no meu Gol 2012?', 'accessory: Cabe um bagageiro nesse'],
  ['Minha prancha cabe nele? É um Gol 2012', 'accessory: Minha prancha cabe nele'],
  ['¿Puedo poner un baúl sobre estas barras en mi Versa 2015?', 'accessory: Puedo poner un baúl sobre estas'],
] as const)('"%s" holds the %s', ([question, aside]) => {
  for (const form of ['NFC', 'NFD']) expect(asides(question.normalize(form))).toEqual([aside.normalize(form)]);
});

it.for([
  'Troquei a bateria do meu Gol 2011, essa serve?',
  'Is it sold in pairs for the 2016 Civic?',
  'Não serve no Gol 2011?',
  'Serve no Gol 2011, não é?',
  'Serve ou não? Gol 2011',
  'Will it not fit a 2016 Civic?',
  'Will my iPhone 13 fit in this?',
  'Will my A52 fit in this?',
  'Will my 2016 Civic work with these?',
  'I have a 2016 Civic. Will the 1.5 work with this?',
  'Tenho um iPhone 8 branco cabe nessa?',
  'I have an iPhone 13. Will my phone fit in this?',
  'I have a 2016 Civic, will the rack fit on it?',
  'Does the rack fit on this 2016 Civic?',
  'Does the rack fit on this car? 2016 Civic',
  'Do the bars fit on this? 2016 Civic',
  'Tenho um Gol 2012, um rack desses serve nele?',
  'Can I use the bars with this engine? 2016 Civic 1.5',
])('"%s" holds none', (question) => expect(asides(question, 'Aluminium roof bars')).toEqual([]));

it('sets aside a denied model, whatever its name begins with', async () => {
  const catalogue = builtInCatalogue();
  const names = catalogue.domains.flatMap(({ name: domain, hasYears }) =>
    catalogue
      .models(domain)
      .flatMap(({ model, aliases = [] }) => [model, ...aliases].map((name) => (hasYears ? `${name} 2015` : name))),
  );
  // Every first word is tried, so that the few which are also articles or possessives are not left to chance.
  const byFirstWord = Map.groupBy(names, (name) => tokenize(name)[0].key);
  const denials = [
    'I sold my',
    'Mine is not',
    'Mine is not a',
    'Vendi meu',
    'O meu não é',
    'Não',
    'Tenía',
    'Ho venduto',
  ];
  for (const alike of byFirstWord.values()) {
    const isSetAside = fc.property(fc.constantFrom(...alike), (name) => {
      for (const denial of denials) {
        const question = `${denial} ${name}, ok?`;
        const model = catalogue.findEntities(question).find((entity) => entity.name === 'model');
        if (!model || model.start < denial.length) continue;
        const covering = asidesIn(catalogue, question).filter(
          ({ start, end }) => start < model.start && model.end <= end,
        );
        expect(covering).toMatchObject([{ kind: 'denied-item' }]);
      }
    });
    await fc.assert(isSetAside, { seed: 1, numRuns: Math.min(alike.length, 5) });
  }
});
