import { softmax, type SavedModel } from '../classifier/linear-model.ts';
import { Random } from './random.ts';

export interface Sample {
  readonly features: readonly string[];
  /** The label's place in the list of labels. */
  readonly label: number;
}

export interface Fitted {
  readonly rows: ReadonlyMap<string, number>;
  readonly weights: Float32Array;
  readonly width: number;
}

const epochs = 5;
const firstRate = 0.07;
/** Leaving features out at random spreads the weight over all that tell the same. */
const dropout = 0.25;
const fewestUses = 4;

function rowsOf({ features }: Sample, rows: Fitted['rows']): number[] {
  return features.map((feature) => rows.get(feature)).filter((row) => row !== undefined);
}

/** Stochastic gradient descent on the log loss. */
export function fit(samples: readonly Sample[], width: number): Fitted {
  const uses = new Map<string, number>();
  for (const { features } of samples) for (const feature of features) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  const rows = new Map([...uses].filter(([, count]) => count >= fewestUses).map(([feature], row) => [feature, row]));
  const weights = new Float32Array(rows.size * width);
  const random = new Random();
  const encoded = random.shuffled(samples).map((sample) => ({ all: rowsOf(sample, rows), label: sample.label }));
  for (let epoch = 0; epoch < epochs; epoch++) {
    const rate = firstRate * (1 - epoch / epochs);
    for (const { all, label } of encoded) {
      const kept = all.filter(() => random.next() >= dropout);
      const chances = softmax(weights, kept, width);
      for (let column = 0; column < width; column++) {
        const step = rate * ((column === label ? 1 : 0) - (chances[column] ?? 0));
        if (Math.abs(step) < 1e-5) continue;
        for (const row of kept) weights[row * width + column] = (weights[row * width + column] ?? 0) + step;
      }
    }
  }
  return { rows, weights, width };
}

/** Temperature scaling: the factor on the scores that gives samples unseen in training their lowest log loss. */
export function calibrate({ rows, weights, width }: Fitted, unseen: readonly Sample[]): number {
  const encoded = unseen.map((sample) => ({ all: rowsOf(sample, rows), label: sample.label }));
  const lossAt = (scale: number): number =>
    encoded.reduce((sum, { all, label }) => sum - Math.log(softmax(weights, all, width, scale)[label] ?? 0), 0);
  const tried = Array.from({ length: 24 }, (_, step) => 0.3 + step * 0.05).map((scale) => ({
    scale,
    loss: lossAt(scale),
  }));
  return tried.reduce((best, each) => (each.loss < best.loss ? each : best)).scale;
}

export function save({ rows, weights }: Fitted, scale: number): SavedModel {
  return {
    features: [...rows.keys()],
    weights: Buffer.from(weights.map((weight) => weight * scale).buffer).toString('base64'),
  };
}
