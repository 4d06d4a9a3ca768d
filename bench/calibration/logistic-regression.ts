export interface Example {
  readonly inputs: readonly number[];
  readonly isRight: boolean;
  readonly weight: number;
}

const steps = 8_000;
const rate = 1;
/** Keeps a sign that few examples show from getting an extreme weight. */
const ridge = 0.3;

/** One weight for each input, then the bias. Plain gradient descent, which gives the same result on every run. */
export function fitLogistic(examples: readonly Example[]): number[] {
  const rows = examples.map((example) => ({ ...example, inputs: [...example.inputs, 1] }));
  const total = rows.reduce((sum, { weight }) => sum + weight, 0);
  let weights = rows[0]?.inputs.map(() => 0) ?? [];
  for (let step = 0; step < steps; step++) {
    const gradient = weights.map((weight, at) => (at < weights.length - 1 ? ridge * weight : 0));
    for (const { inputs, isRight, weight } of rows) {
      let logit = 0;
      for (let at = 0; at < inputs.length; at++) logit += (inputs[at] ?? 0) * (weights[at] ?? 0);
      const error = weight * (1 / (1 + Math.exp(-logit)) - Number(isRight));
      for (let at = 0; at < inputs.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (inputs[at] ?? 0);
    }
    weights = weights.map((weight, at) => weight - (rate * (gradient[at] ?? 0)) / total);
  }
  return weights;
}
