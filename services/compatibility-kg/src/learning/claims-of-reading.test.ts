import { AnswerIntent, QuestionIntent, type ItemMention, type Statement } from '@answergraph/contracts/nlu/v1/reading';
import { builtInCatalogue } from '@answergraph/domains';
import { expect, it } from 'vitest';
import { claimsOfReading } from './claims-of-reading.ts';

const palio: ItemMention = {
  domain: 'car',
  brand: 'Fiat',
  model: 'Palio',
  yearFrom: 2014,
  yearTo: 2014,
  attributes: {},
  confidence: 0.95,
  unread: [],
  start: 0,
  end: 0,
};
const yes: Statement = { intent: AnswerIntent.FULL, confidence: 0.94, item: palio, secondary: false };

function read(statements: Statement[], intent: QuestionIntent = QuestionIntent.COMPATIBILITY, minConfidence = 0.8) {
  const question = { language: 'en', intent, intentConfidence: 0.96, items: [statements[0]?.item ?? palio] };
  const answerIntent = statements[0]?.intent ?? AnswerIntent.UNDECIDED;
  const reading = { question, answerIntent, answerConfidence: 0.9, statements };
  return claimsOfReading('A', reading, { minConfidence, catalogue: builtInCatalogue() });
}

it('learns each kind of statement once', () => {
  const conditional = { ...yes, intent: AnswerIntent.CONDITIONAL, condition: 'with an adapter' };
  expect(read([yes, yes, { ...yes, intent: AnswerIntent.NONE }, conditional]).claims).toMatchObject([
    { sku: 'A', type: 'FULL', item: { model: 'Palio', yearFrom: 2014 } },
    { type: 'NONE' },
    { type: 'CONDITIONAL', condition: 'with an adapter' },
  ]);
});

it('keeps a fact as narrow as words that were not understood make it', () => {
  const { claims } = read([{ ...yes, item: { ...palio, unread: ['rebaixado'] } }]);
  expect(claims[0]?.item?.attributes).toEqual({ variant: 'rebaixado' });
});

it('learns only what is volunteered when the question is about something else', () => {
  expect(read([yes], QuestionIntent.OTHER)).toEqual({ claims: [], skipped: 'NOT_ABOUT_FIT', isAboutFit: false });
  expect(read([{ ...yes, secondary: true }], QuestionIntent.OTHER).claims).toHaveLength(1);
});

it.each<[string, Statement[]]>([
  ['ANSWER_UNDECIDED', []],
  ['ITEM_INCOMPLETE', [{ ...yes, item: { ...palio, yearFrom: undefined, yearTo: undefined } }]],
  ['LOW_CONFIDENCE', [{ ...yes, confidence: 0.79 }]],
  ['LOW_CONFIDENCE', [{ ...yes, item: { ...palio, confidence: 0.6 } }]],
  ['LOW_CONFIDENCE', [{ ...yes, intent: AnswerIntent.CONDITIONAL }]],
])('skips as %s', (skipped, statements) => {
  expect(read(statements)).toMatchObject({ claims: [], skipped });
});

it('applies the store’s threshold, also to a confidence that equals it in 32 bits', () => {
  expect(read([{ ...yes, confidence: Math.fround(0.9) }], undefined, 0.9).claims).toHaveLength(1);
  expect(read([yes], undefined, 0.95).skipped).toBe('LOW_CONFIDENCE');
});
