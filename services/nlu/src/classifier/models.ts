import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { answerLabels, gapLabels, questionLabels, type GapLabel } from './labels.ts';
import { LinearModel } from './linear-model.ts';

/** What reads one side of a conversation. */
export interface Models<Label extends string> {
  readonly clauses: LinearModel<Label>;
  readonly gaps: LinearModel<GapLabel>;
}

export type Side = 'questions' | 'answers';

const savedModel = z.object({ features: z.array(z.string()), weights: z.string() });
const savedModels = z.object({ clauses: savedModel, gaps: savedModel });

/** Where the build leaves a side's models. */
export function modelFile(side: Side): URL {
  return new URL(`../generated/${side}.json`, import.meta.url);
}

function loadOnce<Label extends string>(side: Side, labels: readonly [Label, ...Label[]]): () => Models<Label> {
  const load = (): Models<Label> => {
    const { clauses, gaps } = savedModels.parse(JSON.parse(readFileSync(modelFile(side), 'utf8')));
    return { clauses: new LinearModel(labels, clauses), gaps: new LinearModel(gapLabels, gaps) };
  };
  let models: Models<Label> | undefined;
  return () => (models ??= load());
}

export const questionModels = loadOnce('questions', questionLabels);
export const answerModels = loadOnce('answers', answerLabels);
