/** A model as it is kept in a file. */
export interface SavedModel {
  readonly features: readonly string[];
  /** Float32 in base64: a row for each feature, a column for each label. */
  readonly weights: string;
}

/** How likely each label is. */
export class Belief<Label extends string> {
  readonly label: Label;
  readonly #labels: readonly [Label, ...Label[]];
  readonly #chances: ArrayLike<number>;

  constructor(labels: readonly [Label, ...Label[]], chances: ArrayLike<number>) {
    this.#labels = labels;
    this.#chances = chances;
    this.label = labels.reduce((best, label) => (this.chanceOf([label]) > this.chanceOf([best]) ? label : best));
  }

  /** The chance of the likeliest label. */
  get confidence(): number {
    return this.chanceOf([this.label]);
  }

  /** The belief after evidence that makes these labels so many times likelier. */
  favouring(labels: readonly Label[], odds: number): Belief<Label> {
    const weights = this.#labels.map((label) => this.chanceOf([label]) * (labels.includes(label) ? odds : 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return new Belief(
      this.#labels,
      weights.map((weight) => weight / total),
    );
  }

  /** The chance that the label is one of these. */
  chanceOf(labels: readonly Label[]): number {
    return Math.min(
      1,
      labels.reduce((sum, label) => sum + (this.#chances[this.#labels.indexOf(label)] ?? 0), 0),
    );
  }
}

/** Sums the given rows of `weights` and turns the sums into chances. */
export function softmax(weights: Float32Array, rows: readonly number[], width: number, scale = 1): Float64Array {
  const scores = new Float64Array(width);
  for (const row of rows) {
    for (let label = 0; label < width; label++)
      scores[label] = (scores[label] ?? 0) + (weights[row * width + label] ?? 0);
  }
  const highest = Math.max(...scores);
  let total = 0;
  for (let label = 0; label < width; label++)
    total += scores[label] = Math.exp(((scores[label] ?? 0) - highest) * scale);
  for (let label = 0; label < width; label++) scores[label] = (scores[label] ?? 0) / total;
  return scores;
}

/** Multinomial logistic regression over features that are present or absent. */
export class LinearModel<Label extends string> {
  readonly #labels: readonly [Label, ...Label[]];
  readonly #rows: ReadonlyMap<string, number>;
  readonly #weights: Float32Array;

  constructor(labels: readonly [Label, ...Label[]], { features, weights }: SavedModel) {
    this.#labels = labels;
    this.#rows = new Map(features.map((feature, row) => [feature, row]));
    this.#weights = new Float32Array(new Uint8Array(Buffer.from(weights, 'base64')).buffer);
  }

  knows(feature: string): boolean {
    return this.#rows.has(feature);
  }

  classify(features: readonly string[]): Belief<Label> {
    const rows = features.map((feature) => this.#rows.get(feature)).filter((row) => row !== undefined);
    return new Belief(this.#labels, softmax(this.#weights, rows, this.#labels.length));
  }
}
