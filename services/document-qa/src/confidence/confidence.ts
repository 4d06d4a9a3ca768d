import model from './model.json' with { type: 'json' };
import type { Signs } from './signs.ts';

export type WeighedSign = Exclude<keyof Signs, 'hasOtherCode'>;

/** A logistic regression, fitted by bench/calibration/calibrate.ts. */
interface ConfidenceModel {
  readonly bias: number;
  readonly weights: Readonly<Record<WeighedSign, number>>;
}

/** The chance that an excerpt with these signs answers the question. */
export function confidenceOf(signs: Signs, { bias, weights }: ConfidenceModel = model): number {
  // However well the rest matches, another code's remedy is the wrong one.
  if (signs.hasOtherCode) return 0;
  const names = Object.keys(weights) as WeighedSign[];
  return 1 / (1 + Math.exp(-names.reduce((sum, name) => sum + weights[name] * signs[name], bias)));
}
