import { expect, it } from 'vitest';
import { answerLabels } from '../classifier/labels.ts';
import { LinearModel } from '../classifier/linear-model.ts';
import { labelledClauses } from './clauses.ts';
import { calibrate, fit, save } from './fit.ts';
import { clauseSamples, plainSample } from './samples.ts';

it('is right about unseen clauses as often as its confidence says', () => {
  const all = labelledClauses('answers', answerLabels);
  const tenths = (wanted: (tenth: number) => boolean) => all.filter((_, index) => wanted(index % 10));
  const samplesOf = (tenth: number) =>
    tenths((each) => each === tenth).map((clause) => plainSample(clause, answerLabels, fitted));
  const fitted = fit(
    clauseSamples(
      tenths((tenth) => tenth > 1),
      answerLabels,
    ),
    answerLabels.length,
  );
  const model = new LinearModel(answerLabels, save(fitted, calibrate(fitted, samplesOf(0))));

  const outcomes = samplesOf(1).map(({ features, label }) => {
    const belief = model.classify(features);
    return { confidence: belief.confidence, isRight: belief.label === answerLabels[label] };
  });
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const accuracyOf = (some: typeof outcomes) => mean(some.map(({ isRight }) => Number(isRight)));
  expect(accuracyOf(outcomes)).toBeGreaterThan(0.8);
  expect(accuracyOf(outcomes.filter(({ confidence }) => confidence >= 0.8))).toBeGreaterThan(0.94);
  expect(Math.abs(mean(outcomes.map(({ confidence }) => confidence)) - accuracyOf(outcomes))).toBeLessThan(0.05);
});
