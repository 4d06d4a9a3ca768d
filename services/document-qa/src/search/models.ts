import type { Caller } from '@answergraph/service';
import { float32sOf } from '../bytes.ts';
import type { Source } from '../library/library.ts';
import type { Peers } from '../peers.ts';
import type { Question } from '../question/question.ts';
import type { Family } from '../vectors/families.ts';
import type { QuestionVector } from './by-meaning.ts';

/** The English models read a manual only if it is English, and the question too or there are no others for it. */
export function familyFor({ language }: Question, { document: { vectorModels } }: Source): Family {
  if (!vectorModels.FAMILY_ENGLISH) return 'FAMILY_MULTILINGUAL';
  return vectorModels.FAMILY_MULTILINGUAL && language !== undefined && language !== 'en'
    ? 'FAMILY_MULTILINGUAL'
    : 'FAMILY_ENGLISH';
}

/** The neural models, as one question uses them. */
export interface Models {
  embed(family: Family, question: string): Promise<QuestionVector>;
  rank(family: Family, question: string, passages: string[]): Promise<number[]>;
}

export function modelsFor({ embedding }: Peers, caller: Caller): Models {
  const priority = 'PRIORITY_QUESTION';
  return {
    async embed(family, question) {
      const { modelId, vectors } = await embedding.embed(caller, {
        family,
        priority,
        texts: [{ parts: [question] }],
        poolParts: false,
      });
      return { family, model: modelId, vector: float32sOf(vectors) };
    },
    async rank(family, question, passages) {
      if (passages.length === 0) return [];
      return (await embedding.rank(caller, { family, priority, question, passages })).scores;
    },
  };
}
