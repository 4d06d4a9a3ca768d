import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compare } from './compare.ts';
import { labelledPairs } from './fixtures/read-questions.ts';
import { languageOf } from './language.ts';
import { concepts } from './lexicon.ts';
import { wordingOf } from './wording.ts';

const read = (text: string) => wordingOf(text, languageOf(text));
const isSame = (one: string, other: string, title?: string) =>
  compare(read(one), read(other), title)?.gap.flat().length === 0;
const seeded = { seed: 7, numRuns: 200 };

describe('telling questions by their terms', () => {
  const pairs = labelledPairs();

  it('merges no two different questions of the fixtures, and most that are the same', () => {
    const merged = pairs.filter(({ one, other, title }) => isSame(one, other, title));
    expect(merged.filter((pair) => !pair.isSame)).toEqual([]);
    expect(merged.length / pairs.filter((pair) => pair.isSame).length).toBeGreaterThan(0.85);
  });

  it.each([
    ['Does it hold 5 kg?', 'Does it hold 5 lb?'],
    ['Does it work at 5 degrees?', 'Does it work at -5 degrees?'],
    ['Is it 1.5 m long?', 'Is it 15 m long?'],
    ['Is this size M?', 'Is this size S?'],
    ['Does it take AA batteries?', 'Does it take AAA batteries?'],
    ['What does error E41 mean?', 'What does error E14 mean?'],
    ['Does it contain BPA?', 'Is it BPA free?'],
    ['Does it work with wifi but without the app?', 'Does it work with the app but without wifi?'],
    ['Does it use batteries?', 'Does it come with batteries?'],
    ['Is it scented with lavender?', 'Is it unscented with lavender?'],
    ['Is this cat safe?', 'Is this dog safe?'],
    ['I have a glass hob. Can I use it?', 'I have a gas hob. Can I use it?'],
    ['Is the price per pair?', 'Is the price per pack?'],
    ['Vem com parafusos?', 'Não vem com parafusos?'],
    ['Vem com parafusos?', 'Vem com parafusos e buchas?'],
    ['¿Trae cargador?', '¿No trae cargador?'],
    ['Can I swim with it?', 'Can I shower with it?'],
    ['Does it come with a small brush?', 'Does it come with a large brush?'],
    ['Does it come with the long cable?', 'Does it come with the short cable?'],
    ['Does it work on the iPhone Pro?', 'Does it work on the iPhone Pro Max?'],
    ['Does it come with one battery?', 'Does it come with two batteries?'],
    ['What is the minimum temperature?', 'What is the maximum temperature?'],
    ['Is it for left and right?', 'Is it for left or right?'],
    ['Can I charge it?', 'Must I charge it?'],
  ])('parts %j from %j', (one, other) => expect(compare(read(one), read(other))).toBeUndefined());

  it('takes only the same words for the same in a language that it has no lexicon for', () => {
    const german = (text: string) => wordingOf(text, languageOf(text, 'de'));
    expect(compare(german('Ist das Gerät wasserdicht?'), german('ist das gerät wasserdicht'))).toBeDefined();
    expect(compare(german('Ist das Gerät wasserdicht?'), german('Ist das Gerät nicht wasserdicht?'))).toBeUndefined();
  });

  it('never merges questions that differ in a number', async () => {
    const question = fc.constantFrom(...new Set(pairs.map(({ one }) => one)));
    await fc.assert(
      fc.property(question, fc.nat(3_000), fc.integer({ min: 1, max: 50 }), (text, number, step) => {
        const withNumber = (value: number) => read(text.replace(/\??$/, ` (${value} x)?`));
        expect(compare(withNumber(number), withNumber(number + step))).toBeUndefined();
      }),
      seeded,
    );
  });

  it('reads any text, and judges alike in both directions', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...pairs.map(({ one }) => one)));
    await fc.assert(
      fc.property(text, text, (one, other) => {
        expect(isSame(one, one)).toBe(true);
        expect(isSame(one, other)).toBe(isSame(other, one));
      }),
      seeded,
    );
  });
});

it('has a concept for each name that another absorbs', () => {
  expect([...concepts.values()].flatMap(({ absorbs }) => absorbs).filter((name) => !concepts.has(name))).toEqual([]);
});

it.each([
  ['Es original?', 'es'],
  ['É original?', 'pt'],
  ['tem garantia', 'pt'],
  ['tiene garantia', 'es'],
  ['Is it original?', 'en'],
  ['Ha la garanzia?', 'it'],
])('reads %j as %s', (text, language) => expect(languageOf(text)).toBe(language));

it('tells who does what to whom', () => {
  const [one, other] = ['Can the phone charge the watch?', 'Can the watch charge the phone?'];
  expect(compare(wordingOf(one, 'en'), wordingOf(other, 'en'))).toBeUndefined();
});
