// Fits the confidence of answers to the model-labelled sets in this folder, and writes document-qa's model.json.
//   node bench/calibration/calibrate.ts
// Run it after any change to the search's scores, to the signs of confidence, or to a default model.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calibrationError, ingestManuals, isHit, readManualsSet } from '@answergraph/cli';
import { confidenceOf, quote, searchHybrid, type WeighedSign } from '@answergraph/document-qa/testing';
import { temporaryFolder } from '@answergraph/e2e/processes';
import { startInProcess } from '../search/open-store.ts';
import { fitLogistic } from './logistic-regression.ts';

const modelFile = new URL('../../services/document-qa/src/confidence/model.json', import.meta.url);
/** The first answer decides the outcome, so it counts for more. */
const weightOfPlace = [1, 0.25, 0.25];

await using cleanUp = new AsyncDisposableStack();
const openStore = await startInProcess(cleanUp, temporaryFolder(cleanUp));
const examples = [];
for (const name of ['english', 'multilingual']) {
  const { documents, questions } = readManualsSet(join(import.meta.dirname, name));
  const { client, manuals } = await openStore(name);
  await ingestManuals(client, documents);
  for (const labelled of questions) {
    const findings = await searchHybrid(await manuals.search(labelled.question), weightOfPlace.length);
    for (const [place, { signs, source, quoted }] of findings.entries()) {
      const isRight = isHit(labelled, source.document.key, quote(quoted));
      if (!signs.hasOtherCode) examples.push({ signs, isRight, weight: weightOfPlace[place] ?? 0 });
    }
  }
}

const names = Object.keys(examples[0]?.signs ?? {}).filter((name) => name !== 'hasOtherCode') as WeighedSign[];
const fitted = fitLogistic(
  examples.map((example) => ({ ...example, inputs: names.map((name) => example.signs[name]) })),
).map((weight) => Number(weight.toFixed(2)));
const weights = Object.fromEntries(names.map((name, at) => [name, fitted[at]])) as Record<WeighedSign, number>;
const model = { bias: fitted.at(-1) ?? 0, weights };
writeFileSync(modelFile, `${JSON.stringify(model, undefined, 2)}\n`);
console.log(model);
console.log(
  'Calibration error on these sets:',
  calibrationError(examples.map(({ signs, isRight }) => ({ confidence: confidenceOf(signs, model), isRight }))),
);
