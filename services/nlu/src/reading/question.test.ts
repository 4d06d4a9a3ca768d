import { builtInCatalogue } from '@answergraph/domains';
import { describe, expect, it } from 'vitest';
import { noLessons } from './lessons.ts';
import { readQuestion } from './question.ts';

const read = (text: string, title?: string) =>
  readQuestion({ catalogue: builtInCatalogue(), lessons: noLessons }, text, title);

describe('the intent of a question', () => {
  it.each([
    ['boa noite, serve no meu gol 2012?', 'pt'],
    ['Gol 2012?', undefined],
    ['tenho um palio 2010, posso comprar?', 'pt'],
    ['Would these work on my 2015 Accord', 'en'],
    ['Do I need an adapter for a 2015 Accord?', 'en'],
    ['hola le quedan a un versa 2017', 'es'],
    ['Tenho um Gol 2012, posso instalar?', 'pt'],
    ['Podem confirmar se serve no Gol 2012?', 'pt'],
    ['¿Se pueden poner en un Versa 2015?', 'es'],
    ['Can you use it on a 2015 Civic?', 'en'],
  ])('is fit: %s', (text, language) => {
    expect(read(text)).toMatchObject({ intent: 'COMPATIBILITY', language });
    expect(read(text).confidence).toBeGreaterThan(0.8);
  });

  it.each([
    'Qual o prazo de entrega? É pro meu Gol 2012',
    'Para que serve o botão azul?',
    'How do I change the picture size to fit the screen?',
    'How do I install it on my 2015 Accord?',
    'Does it work without wifi?',
    '¿Cuánto cuesta el envío?',
    'vcs instalam no gol 2012?',
    'Tenho um Gol 2012, pode instalar pra mim?',
    '¿Me lo pueden colocar en un Versa 2015?',
    'Could you fit these for me? 2015 Civic',
    'Do you offer fitting for a 2015 Civic?',
    'Can I put a bike rack on these on my 2015 Civic?',
    'qwpl zzk',
  ])('is something else: %s', (text) => expect(read(text).intent).toBe('OTHER'));
});

it('gives the parts of a question', () => {
  const text = 'Oi! Tenho um Gol 2012, serve? Tem garantia? Qual o prazo de entrega?';
  expect(read(text).parts.map(({ intent, start, end }) => [intent, text.slice(start, end)])).toEqual([
    ['COMPATIBILITY', 'Tenho um Gol 2012, serve'],
    ['OTHER', 'Tem garantia'],
    ['OTHER', 'Qual o prazo de entrega'],
  ]);
});

it.each([
  ['Dá certo no Corolla ano 2015? Enferruja?', ['COMPATIBILITY', 'OTHER']],
  ['Serve no HB20 2015? O coxim está incluso?', ['COMPATIBILITY', 'OTHER']],
  ['Serve no HB20 2015, né?', ['COMPATIBILITY']],
  ['How many litres of water does the kettle hold?', ['OTHER']],
  ['Does it come with screws and plugs?', ['OTHER']],
])('counts the parts of "%s"', (text, intents) =>
  expect(read(text).parts.map(({ intent }) => intent)).toEqual(intents),
);

describe('the items of a question', () => {
  const asked = (text: string, title?: string) =>
    read(text, title)
      .items.filter(({ model, confidence }) => model && confidence >= 0.8)
      .map(({ model, yearFrom }) => `${model} ${yearFrom ?? ''}`.trim());

  it.each([
    ['serve no uno 2003/2004?', ['Uno 2004']],
    ['serve no golzinho 96 mi', ['Gol 1996']],
    ['serve no fuscão 74', ['Fusca 1974']],
    ['serve no santana 2000 ano 96?', ['Santana 1996']],
    ['serve no onix 2020 plus?', ['Onix Plus 2020']],
    ['serve no 2008 griffe 2017?', ['2008 2017']],
    ['cabe na ecosport 2008 pneu 205/65 r15?', ['EcoSport 2008']],
    ['serve na hp 2776?', ['DeskJet 2776']],
    ['will this fit a 2012 toyota camery', ['Camry 2012']],
    ['Will this 2010 Civic mirror fit a 2012 Accord?', ['Accord 2012']],
    ['I have an iPhone 13. Will this iPhone 12 case fit?', ['iPhone 13']],
    ['The listing says 2010 Civic. Will it fit my 2012 Civic?', ['Civic 2012']],
    ['vale para un Megane 3 de 2011?', ['Mégane 2011']],
    ['le queda al chevy 2003?', ['Chevy 2003']],
    ['will it fit a 2003 chevy?', []],
  ])('%s', (text, expected) => expect(asked(text)).toEqual(expected));

  it('takes a model from a title that names only one', () => {
    expect(asked('Serve no 2012?', 'Farol Gol 2009 a 2013')).toEqual(['Gol 2012']);
    expect(asked('Serve no 2012?', 'Farol Gol Voyage Saveiro')).toEqual([]);
    expect(asked('Serve no Zephyra 2012?', 'Farol Gol 2009 a 2013')).toEqual([]);
  });
});
