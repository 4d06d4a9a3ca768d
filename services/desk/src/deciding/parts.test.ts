import { QuestionIntent } from '@answergraph/contracts/nlu/v1/reading';
import { expect, it } from 'vitest';
import { partsOf } from './parts.ts';

/** nlu's parts are given as their words, with + before one about fit. */
function mend(text: string, ...given: string[]): string[] {
  const parts = given.map((part) => {
    const words = part.replace('+', '');
    const intent = part.startsWith('+') ? QuestionIntent.COMPATIBILITY : QuestionIntent.OTHER;
    return { intent, confidence: 0.9, start: text.indexOf(words), end: text.indexOf(words) + words.length };
  });
  const items = [...text.matchAll(/(?:Civic|Focus) \d+/g)].map(({ 0: model, index: start }) => {
    return { domain: 'car', model, attributes: {}, confidence: 1, unread: [], start, end: start + model.length };
  });
  const reading = { language: 'en', intent: parts[0]!.intent, intentConfidence: 0.9, items, parts };
  return partsOf(text, 'en', reading).map((part) => (part.aboutFit ? '+' : '') + part.text);
}

it('parts a second question from one about fit, but not a second item or a thank-you', () => {
  expect(mend('Does it fit a Civic 2015? Will it rust? Thanks', '+Does')).toEqual([
    '+Does it fit a Civic 2015?',
    'Will it rust? Thanks',
  ]);
  expect(mend('Does it fit a Civic 2015? And a Focus 2012?', '+Does')).toHaveLength(1);
  expect(mend('Does it fit a Civic 2015? Thanks', '+Does')).toHaveLength(1);
});

it('parts a second question that only an "and" sets off', () => {
  expect(mend('Do they fit a Civic 2015, and are they lockable', '+Do')).toEqual([
    '+Do they fit a Civic 2015,',
    'and are they lockable',
  ]);
  expect(mend('I have a Civic 2015 and will these pads fit?', '+I')).toHaveLength(1);
});

it('joins what cannot stand alone', () => {
  expect(mend('Does it come with screws and plugs?', 'Does it come with screws', '+plugs')).toEqual([
    'Does it come with screws and plugs?',
  ]);
  expect(mend('How much water does it hold?', 'How much water', 'does it hold')).toHaveLength(1);
  expect(mend('Is it steel and is there a lid?', 'Is it steel', 'is there a lid')).toHaveLength(2);
});

it('takes a question that names only an item to be about fit', () => {
  expect(mend('Will they go on my Civic 2015?', 'Will')).toEqual(['+Will they go on my Civic 2015?']);
  expect(mend('Is it hard to install on my Civic 2015?', 'Is')).toEqual(['Is it hard to install on my Civic 2015?']);
});

it('gives a part about fit the item that is named elsewhere', () => {
  const text = 'Is it steel for my Civic 2015? Does it fit?';
  expect(mend(text, 'Is it steel for my Civic 2015', '+Does it fit')[1]).toBe('+Does it fit Civic 2015');
});
