// Trains the classifiers on data/ and writes them to src/generated/. `npm run build` runs it.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { answerLabels, gapLabels, questionLabels } from '../classifier/labels.ts';
import { modelFile, type Side } from '../classifier/models.ts';
import { labelledClauses } from './clauses.ts';
import { calibrate, fit, save } from './fit.ts';
import { clauseSamples, gapSamples, plainSample } from './samples.ts';

/** One clause in this many is kept from a first training, to see how far its confidence can be trusted. */
const heldOutEvery = 5;

function train(side: Side, labels: readonly string[]): void {
  const all = labelledClauses(side, labels);
  const seen = all.filter((_, index) => index % heldOutEvery !== 0);
  const first = fit(clauseSamples(seen, labels), labels.length);
  const unseen = all.filter((_, index) => index % heldOutEvery === 0);
  const scale = calibrate(
    first,
    unseen.map((clause) => plainSample(clause, labels, first)),
  );
  const clauses = save(fit(clauseSamples(all, labels), labels.length), scale);
  const gaps = save(fit(gapSamples(all, side), gapLabels.length), 1);

  const file = modelFile(side);
  const draft = new URL(`${file.href}.${process.pid}`);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(draft, JSON.stringify({ clauses, gaps }));
  renameSync(draft, file);
}

train('questions', questionLabels);
train('answers', answerLabels);
