import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInCatalogue, nameKey, type CatalogueModel, type ItemMention } from './index.ts';

const catalogue = builtInCatalogue();
const models = catalogue.domains.flatMap(({ name }) => catalogue.models(name));
const runs = { seed: 5, numRuns: 2_000 };

const titleOf = ({ brand, model }: Pick<CatalogueModel, 'brand'> & { model?: string | undefined }) =>
  `${brand} ${model}`;
const inFull = (brand = '', name: string) => (nameKey(name).startsWith(nameKey(brand)) ? name : `${brand} ${name}`);
const ask = (domain: string, name: string) =>
  catalogue.findItems(domain === 'car' ? `Serve no ${name} ano 2015?` : `Serve no meu ${name}?`, { domain });
const isTrusted = ({ model, confidence }: ItemMention) => model !== undefined && confidence >= 0.8;
const spellings = models.flatMap((model) =>
  [model.model, ...(model.aliases ?? [])].map((name) => ({ ...model, name })),
);

describe('the built-in catalogue', () => {
  it('gives each name of a brand to one model', () => {
    const owners = Map.groupBy(spellings, ({ domain, brand, name }) => `${domain} ${brand} ${nameKey(name)}`);
    const shared = [...owners].filter(([, own]) => new Set(own.map(({ model }) => model)).size > 1);
    expect(shared.map(([name]) => name)).toEqual([]);
  });

  it.each([
    ['G. Cherokee', ['Grand Cherokee']],
    ['Gr. Cherokee', []],
    ['Gd Caravan', []],
  ])('does not take %s for the shorter name', (name, trusted) => {
    expect(
      ask('car', name)
        .filter(isTrusted)
        .map(({ model }) => model),
    ).toEqual(trusted);
  });

  it('lists no model twice', () => {
    const entries = Map.groupBy(models, (model) => `${model.domain} ${nameKey(titleOf(model))}`);
    expect([...entries].filter(([, own]) => own.length > 1).map(([name]) => name)).toEqual([]);
  });

  it('resolves every name and alias in a cell to its model', () => {
    const wrong = spellings.filter(({ domain, brand, model, name }) => {
      const { item, known } = catalogue.resolveItem({ domain, brand, model: name.toUpperCase() })!;
      return !known || item.model !== model || item.brand !== brand;
    });
    expect(wrong.map(({ brand, name }) => `${brand} ${name}`)).toEqual([]);
  });

  it('finds every name and alias, after its brand, as itself', () => {
    const wrong = spellings.flatMap((each) => {
      const text = inFull(each.brand, each.name);
      const found = ask(each.domain, text)
        .filter(isTrusted)
        .map((item) => titleOf({ ...item, brand: item.brand ?? each.brand }))
        .join();
      return found === titleOf(each) ? [] : [`${text}: ${found}`];
    });
    expect(wrong).toEqual([]);
  });

  it('never reads a name without its brand as a model of another name', () => {
    const bearers = Map.groupBy(spellings, ({ name }) => nameKey(name));
    const wrong = spellings.flatMap(({ domain, name }) =>
      ask(domain, name.toLowerCase())
        .filter((item) => isTrusted(item) && Object.keys(item.attributes).length + item.unread.length === 0)
        .filter((item) => !bearers.get(nameKey(name))!.some(({ model }) => model === item.model))
        .map((item) => `${name}: ${item.model}`),
    );
    expect(wrong).toEqual([]);
  });

  it.each([
    ['Brazil', 'Gol, Onix, HB20, Celta, Saveiro, Palio, Strada, Kwid, Mobi, Argo, Nivus, Creta, Kombi, Opala, Biz 125'],
    ['Mexico', 'Tsuru, Aveo, March, Versa, Vento, Pointer, Lobo, Platina, Attitude, NP300, Ikon, Tornado, Urvan'],
    ['Argentina', 'Cronos, Suran, Duna, Senda, Partner, Kangoo, Amarok, Falcon, Agile, Etios, Berlingo, Taunus'],
    ['Colombia', 'Logan, Sandero, Spark GT, Twingo, Optra, Picanto, Allegro, BT-50, Fortuner, Vivant, Soluto'],
    ['Chile', 'Sail, Baleno, Celerio, Terrano, Actyon, Tiggo 2, Mastervan, L200, Groove, Wingle 5, Vigus'],
  ])('knows the cars of %s without their brands', (_, names) => {
    const found = names.split(', ').map((name) => ask('car', name.toLowerCase()).find(isTrusted)?.model);
    expect(found).toEqual(names.split(', '));
  });

  it.each([
    ['vocho', 'Beetle'],
    ['golzinho', 'Gol'],
    ['golfinho', 'Golf'],
    ['fusquinha', 'Fusca'],
    ['corola', 'Corolla'],
    ['hylux', 'Hilux'],
    ['sivic', 'Civic'],
    ['eco sport', 'EcoSport'],
    ['crv', 'CR-V'],
    ['megane', 'Mégane'],
    ['saverio', 'Saveiro'],
    ['rouge', 'Rogue'],
    ['onyx', 'Onix'],
    ['G.Cherokee', 'Grand Cherokee'],
  ])('reads "%s" as %s', (typed, model) => {
    expect(ask('car', typed).filter(isTrusted)).toMatchObject([{ model }]);
  });

  it.each([
    'Tenho a questão do frete, quanto fica para o transporte?',
    'Serve a ventoinha 2012?',
    'Serve na pick up 2015?',
    'Obrigado, att João Cruz',
    'Fica pronto a tempo? A altura máxima exige adaptação?',
    'Vivo en Lima, ¿llega la cadena antes del verano?',
    '¿Sirve para hombre? Es para mi hogar',
    'Is it for the center console? I will proceed with a rush order',
    'I use it daily, and it fits all 2015 models',
    'Does it come with the relays, a vent and a vintage look?',
  ])('finds no model in "%s"', (text) => {
    expect(catalogue.findItems(text).filter(isTrusted)).toEqual([]);
  });
});

describe('a printer’s short name', () => {
  const found = (name: string, context?: string) =>
    catalogue
      .findItems(`Does it work with my ${name}?`, { context })
      .filter(isTrusted)
      .map(({ model }) => model);

  it.each([
    ['HP F4180', 'DeskJet F4180'],
    ['et2850', 'EcoTank ET-2850'],
    ['Envy 7855', 'Envy Photo 7855'],
    ['LaserJet M479fdw', 'Color LaserJet Pro M479fdw'],
  ])('"%s" is the %s, in a text and in a cell', (name, model) => {
    expect(found(name)).toEqual([model]);
    expect(catalogue.resolveItem({ model: name })).toMatchObject({ known: true, item: { model } });
  });

  it.each([
    ['WorkForce 2650', 'WorkForce WF-2650'],
    ['EcoTank 2850', 'EcoTank ET-2850'],
  ])('"%s" is the %s in a text, since the letters only repeat the series, and itself in a cell', (name, model) => {
    expect(found(name)).toEqual([model]);
    expect(catalogue.resolveItem({ domain: 'printer', model: name })).toMatchObject({
      known: false,
      item: { model: name },
    });
  });

  it.each(['LaserJet 1005', 'HP LaserJet 1005', 'HP 1005', 'Stylus 4900', 'Epson 4800', 'DeskJet 5810', 'HP 2050'])(
    '"%s" is not taken for a model that has letters before that number',
    (name) => {
      expect(found(name)).toEqual([]);
      expect(catalogue.resolveItem({ domain: 'printer', model: name })?.known).toBe(false);
    },
  );

  it('gains no letter from the title or from the model before it', () => {
    expect(found('LaserJet 1005', 'Toner for HP LaserJet P1005')).toEqual([]);
    expect(found('LaserJet 1020 or 1005')).toEqual(['LaserJet 1020']);
  });

  it.each(['LaserJet 1005', 'EcoTank 2850'])('"%s" is a model of its own once a store lists it', (model) => {
    const own = catalogue.extend({ models: [{ domain: 'printer', model }] });
    expect(own.findItems(`Does it work with my ${model}?`).filter(isTrusted)).toMatchObject([{ model }]);
    expect(own.resolveItem({ model })).toMatchObject({ known: true, item: { model } });
  });

  it.each(['HP 4500', 'Epson 2850', 'PIXMA 3110'])('"%s" is none of the models that share it', (name) => {
    expect(found(name)).toEqual([]);
    expect(catalogue.resolveItem({ domain: 'printer', model: name })?.known).toBe(false);
  });

  it('is settled by the title', () => {
    expect(found('HP 4500', 'Ink for OfficeJet 4500')).toEqual(['OfficeJet 4500']);
  });

  it('is found after its series when a store added it', () => {
    const own = catalogue.extend({ models: [{ domain: 'printer', brand: 'Epson', model: 'L3152' }] });
    expect(own.findItems('Serve na EcoTank L3152?')).toMatchObject([{ model: 'L3152' }]);
  });
});

describe('a name that is not quite a listed one', () => {
  const byKey = Map.groupBy(spellings, ({ name }) => nameKey(name));
  const digitsOf = (name: string) => name.replace(/\D/g, '');

  it.each([
    ['Gol', 'Golf'],
    ['Peugeot 207', 'Peugeot 208'],
    ['Cherokee', 'Grand Cherokee'],
    ['Versa', 'Verso'],
    ['Polo', 'Palio'],
    ['Corolla', 'Corolla Cross'],
    ['HB20', 'HB20S'],
  ])('%s and %s stay apart', (...names) => {
    const found = names.map((name) =>
      ask('car', name)
        .filter(isTrusted)
        .map(({ model }) => model),
    );
    expect(found).toEqual(names.map((name) => [name.replace('Peugeot ', '')]));
  });

  it('keeps its digits', async () => {
    const numbered = models.filter(({ model }) => /\d/.test(model));
    await fc.assert(
      fc.property(fc.constantFrom(...numbered), fc.nat(), fc.nat(9), ({ domain, brand, model }, place, digit) => {
        const places = [...model.matchAll(/\d/g)];
        const at = places[place % places.length]!.index;
        const typed = model.slice(0, at) + digit + model.slice(at + 1);
        fc.pre(digitsOf(typed) !== digitsOf(model));
        expect(
          ask(domain, inFull(brand, typed))
            .filter(isTrusted)
            .map((item) => item.model),
        ).not.toContain(model);
      }),
      runs,
    );
  });

  it('is no model when it lies one letter from two', () => {
    expect(ask('car', 'Toyota Calrina').filter(isTrusted)).toEqual([]);
  });

  it('is, with one wrong letter, not taken for another model', async () => {
    const worded = models.filter(({ domain, model }) => domain === 'car' && /^[A-Za-z]{4,}$/.test(model));
    const letter = fc.constantFrom('', ...'abcdefghijklmnopqrstuvwxyz'.split(''));
    await fc.assert(
      fc.property(fc.constantFrom(...worded), fc.nat(), letter, fc.nat(1), ({ brand, model }, place, put, cut) => {
        const at = 1 + (place % (model.length - 1));
        const typed = model.slice(0, at) + put + model.slice(at + cut);
        fc.pre(!byKey.has(nameKey(typed)));
        const found = ask('car', `${brand} ${typed}`).filter(isTrusted);
        expect(found.filter((item) => item.model !== model).map(titleOf)).toEqual([]);
      }),
      runs,
    );
  });

  it('is not its prefix when an unknown word follows', async () => {
    const word = fc.constantFrom('Zorvak', 'Quillon', 'Brexa', 'Vantor');
    await fc.assert(
      fc.property(fc.constantFrom(...models), word, ({ domain, brand, model }, more) => {
        expect(ask(domain, `${inFull(brand, model)} ${more}`).filter(isTrusted)).toEqual([]);
        expect(catalogue.resolveItem({ domain, brand, model: `${model} ${more}` })?.known).toBe(false);
      }),
      runs,
    );
  });

  it.each(['Grand Palio', 'Onix Max', 'HB20Z', 'Tiggo 6'])('"%s" is no listed car', (name) => {
    expect(ask('car', name).filter(isTrusted)).toEqual([]);
  });

  it('is no printer when it is a mistyped car', () => {
    expect(catalogue.findItems('Serve no Ford Pima 2015?').filter(isTrusted)).toEqual([]);
  });

  it('does not run across the end of a sentence', () => {
    expect(catalogue.findItems('Serve no Corolla. Cross não.').find(isTrusted)?.model).toBe('Corolla');
  });

  it('is itself when it is a code in a known series', () => {
    expect(ask('printer', 'deskjet 2899')).toMatchObject([{ brand: 'HP', model: 'DeskJet 2899' }]);
    expect(ask('phone', 'iphone 19 pro')).toMatchObject([{ brand: 'Apple', model: 'iPhone 19 Pro' }]);
  });
});
