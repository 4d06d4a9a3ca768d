import { describe, expect, it } from 'vitest';
import { scoreFitment, type Learned, type StoredFact } from './evaluate-fitment.ts';
import { isHit, scoreManuals, type Asked } from './evaluate-manuals.ts';
import { calibrationError, median } from './statistics.ts';

describe('answers from manuals', () => {
  const gold = { question: 'q', document: 'a.md', answers: ['Rinse the filter under cold water, then dry it well.'] };

  it.each([
    ['First, RINSE the filter under cold water (then dry it well)!', 'a.md', true],
    ['Rinse the filter under cold water', 'a.md', true],
    ['Rinse the filter', 'a.md', false],
    ['inse the filter under cold water, then', 'a.md', false],
    [gold.answers[0]!, 'b.md', false],
    [`${'x '.repeat(240)}${gold.answers[0]}`, 'a.md', false],
  ])('judges %j in %s', (text, key, expected) => {
    expect(isHit(gold, key, text)).toBe(expected);
  });

  it('counts places whatever the outcome, and refusals apart', () => {
    const answer = (text: string) => ({
      text,
      sentence: 'No.',
      confidence: 0.5,
      citation: { document: { key: 'a.md' } },
    });
    const [right, wrong] = [answer(gold.answers[0]!), answer('Something else.')];
    const asked: Asked[] = [
      { ...gold, result: { outcome: 'NO_ANSWER', answers: [right] } },
      { ...gold, result: { outcome: 'ANSWERED', answers: [wrong, wrong, right] } },
      { ...gold, result: { outcome: 'ANSWERED', answers: [wrong, wrong, wrong, right] } },
      { ...gold, result: { outcome: 'ANSWERED', answers: [] } },
      { question: 'q', answers: [], result: { outcome: 'NO_ANSWER', answers: [] } },
    ];
    expect(scoreManuals(asked)).toMatchObject({
      precisionAt1: 0.25,
      precisionAt3: 0.5,
      sentenceAt1: 0,
      kept: 0.75,
      refused: 1,
    });
  });
});

describe('learned facts', () => {
  const fact = (model: string, yearFrom: number, yearTo: number, type: StoredFact['type'] = 'FULL'): StoredFact => ({
    type,
    item: { brand: 'citroen', model, yearFrom, yearTo },
  });
  const pair = (stored: StoredFact[], secondary = false): Learned => ({
    product: { sku: 's' },
    question: '',
    answer: '',
    tags: [],
    facts: [{ verdict: 'FULL', item: { brand: 'Citroën', model: 'C-3', years: [2014, 2015] }, secondary }],
    stored,
  });

  it('counts a range once for each year', () => {
    expect(scoreFitment([pair([fact('C3', 2014, 2017)])])).toMatchObject({
      storedFacts: 4,
      precision: 0.5,
      missRate: 0,
    });
  });

  it('misses a pair that gave only wrong facts, but not one whose facts are all secondary', () => {
    const wrong = [fact('C4', 2014, 2014), fact('C3', 2014, 2014, 'NONE'), { type: 'FULL', item: null } as const];
    expect(scoreFitment([pair(wrong), pair([], true)])).toMatchObject({
      storedFacts: 3,
      precision: 0,
      pairsWithFacts: 1,
      missRate: 1,
    });
  });
});

it('measures the middle, and the gap between confidence and truth', () => {
  expect([median([3, 1, 2]), median([4, 1, 2, 3])]).toEqual([2, 2.5]);
  expect(calibrationError([true, true, true, false].map((isRight) => ({ confidence: 0.75, isRight })))).toBe(0);
  expect(
    calibrationError([
      { confidence: 1, isRight: false },
      { confidence: 0, isRight: true },
    ]),
  ).toBe(1);
});
