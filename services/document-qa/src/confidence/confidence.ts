import model from './model.json' with { type: 'json' };
import type { Signs } from './signs.ts';

/** A logistic regression, fitted by bench/calibration/calibrate.ts. */
export interface ConfidenceModel {
  readonly bias: number;
  readonly weights: Readonly<Record<keyof Signs, number>>;
}

/** The chance that an excerpt with these signs answers the question. */
export function confidenceOf(signs: Signs, { bias, weights }: ConfidenceModel = model): number {
  const names = Object.keys(weights) as (keyof Signs)[];
  return 1 / (1 + Math.exp(-names.reduce((sum, name) => sum + weights[name] * signs[name], bias)));
}
