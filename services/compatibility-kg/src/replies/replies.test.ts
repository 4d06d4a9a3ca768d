import { builtInCatalogue } from '@answergraph/domains';
import { describe, expect, it } from 'vitest';
import type { Compatibility } from '../verdict/compatibility.ts';
import type { Details } from '../verdict/coverage.ts';
import { unknown } from '../verdict/finding.ts';
import type { Inquiry } from '../verdict/inquiry.ts';
import { languageOfQuestion } from './language-of-question.ts';
import type { Language } from './language.ts';
import { holdsOwnPrompt, holdsOwnVerdict } from './own-reply.ts';
import { conditionsOf, replyOf } from './wording.ts';

const item = { domain: 'car', brand: 'Fiat', model: 'Uno', yearFrom: 2010, yearTo: 2010, attributes: {} };

function found(language: Language, more: Partial<Compatibility>): Compatibility {
  return { ...unknown, sku: 'A', item, parts: [], inquiry: { language } as Inquiry, ...more };
}

describe('conditions', () => {
  it.each<[Details[], string[]]>([
    [[{ engine: '1.6' }, { engine: '1.0' }], ['engine 1.0 or 1.6']],
    [
      [
        { engine: '1.0', trim: 'Way' },
        { engine: '1.6', trim: 'Way' },
      ],
      ['engine 1.0 or 1.6', 'trim Way'],
    ],
    [[{ engine: '1.0' }, { trim: 'Way' }], ['engine 1.0 or trim Way']],
    [
      [
        { body: 'Hatch', engine: '1.0', trim: 'Way' },
        { body: 'Hatch', engine: '1.6', trim: 'Sporting' },
      ],
      ['body Hatch', '(engine 1.0 and trim Way) or (engine 1.6 and trim Sporting)'],
    ],
  ])('allow no combination that no fact names: %j', (versions, expected) => {
    expect(conditionsOf(found('en', { versions }))).toEqual(expected);
  });
});

describe('a reply', () => {
  it.each<[Language, Partial<Compatibility>, string | null]>([
    ['en', { verdict: 'FITS' }, 'Yes, this product fits the Fiat Uno 2010.'],
    ['it', { verdict: 'DOES_NOT_FIT' }, 'No, questo prodotto non è compatibile con il modello Fiat Uno 2010.'],
    [
      'pt',
      { verdict: 'FITS_WITH_CONDITIONS', versions: [{ position: 'Front Left', equipment: 'Without ABS' }] },
      'Este produto serve no modelo Fiat Uno 2010, com uma ressalva: sem ABS; posição dianteira esquerda.',
    ],
    [
      'es',
      {
        verdict: 'NEEDS_DETAIL',
        missing: [
          { name: 'engine', options: [] },
          { name: 'trim', options: [] },
        ],
      },
      'Para confirmar la compatibilidad con el modelo Fiat Uno 2010, ¿puede indicarnos el motor y la versión?',
    ],
    ['en', { verdict: 'CONFLICTING' }, null],
    ['en', { verdict: 'UNKNOWN' }, null],
  ])('in %s to %j', (language, finding, reply) => {
    expect(replyOf(found(language, finding))).toBe(reply);
  });
});

describe('our own reply', () => {
  const catalogue = builtInCatalogue();
  const isOurs = (answer: string) => holdsOwnVerdict(answer, catalogue) || holdsOwnPrompt(answer, catalogue);
  const items = [
    { ...item, yearTo: 2014, attributes: { engine: '1.4' } },
    { ...item, brand: 'Zondar', model: 'Xyzzy' },
    { domain: 'phone', brand: 'Apple', model: 'iPhone 13', attributes: {} },
  ];
  const more = { conditions: ['com ABS'], missing: [{ name: 'trim', options: [] }] };

  it.each<Language>(['en', 'pt', 'es', 'it'])('is known again in %s, also within other words', (language) => {
    const replies = (['FITS', 'DOES_NOT_FIT', 'FITS_WITH_CONDITIONS', 'NEEDS_DETAIL'] as const)
      .flatMap((verdict) => items.map((each) => replyOf(found(language, { ...more, verdict, item: each }))!))
      .flatMap((reply) => [reply, `Hello!\n${reply.replace(' ', '\n')} The Parts Shop`]);
    expect(replies.filter((reply) => !isOurs(reply))).toEqual([]);
  });

  it.each([
    'Yes, this product fits the 2015 Honda Civic.',
    'Yes, this product fits the car you named.',
    'Yes, it fits the Honda Civic 2018.',
    'Sim, este produto serve no modelo Gol 2012.',
    'Sim, serve no Fiat Uno 2010.',
  ])('is not "%s"', (answer) => expect(isOurs(answer)).toBe(false));
});

describe('the language of a question', () => {
  it.each<[string, Language, Language]>([
    ['serve no gol 2015?', 'en', 'pt'],
    ['sirve para un Corsa 2008', 'pt', 'es'],
    ['¿Corsa 2008?', 'pt', 'es'],
    ['Va bene per la Panda del 2015?', 'es', 'it'],
    ['will it work on my 2012 civic', 'pt', 'en'],
    ['Gol 2012?', 'pt', 'pt'],
    ['funciona para Corsa 2008?', 'es', 'es'],
    ['funciona para Corsa 2008?', 'pt', 'pt'],
  ])('"%s" in a store that speaks %s is %s', (question, store, expected) => {
    expect(languageOfQuestion(question, store)).toBe(expected);
  });
});
