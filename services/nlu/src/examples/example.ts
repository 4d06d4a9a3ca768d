import type { Catalogue } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { checkQuestion, Fault } from '@answergraph/service';
import type { Insertable } from 'kysely';
import { readPair, type Answer } from '../answers/answer.ts';
import { relationOf } from '../answers/relation.ts';
import type { Clause } from '../reading/clauses.ts';
import {
  noLessons,
  tellingClauses,
  textKey,
  wordingOf,
  type AnswerIntent,
  type QuestionIntent,
} from '../reading/lessons.ts';
import { checkAnswer } from '../reading/limits.ts';
import type { Question } from '../reading/question.ts';
import type { ExampleTables } from './tables.ts';

export interface ExampleInput {
  readonly question: string;
  readonly questionIntent?: QuestionIntent | null | undefined;
  readonly answer?: string | null | undefined;
  readonly answerIntent?: AnswerIntent | null | undefined;
}

export type NewExample = Omit<Insertable<ExampleTables['examples']>, 'storeId'>;

function isUnfamiliar({ belief }: Clause<string>): boolean {
  return belief.label === 'remark' || belief.confidence < 0.8;
}

/** A correction may be of a slip ("it fits" was simply untrue), so it never changes what familiar words mean. */
function wordingToTeach(clauses: readonly Clause<string>[], isCorrection: boolean): string | null {
  const telling = tellingClauses(clauses);
  return isCorrection && !telling.some(isUnfamiliar) ? null : wordingOf(telling) || null;
}

/** "Only the 2015" is a yes or a no by what was asked, so its wording teaches nothing. */
function dependsOnItems({ sayings }: Answer, { items }: Question, catalogue: Catalogue): boolean {
  const named = sayings.flatMap((saying) => saying.items);
  return named.some((item) => !items.some((asked) => relationOf(item, asked, catalogue) === 'covers'));
}

/** Checks and masks an example, and works out what it teaches. One with a reference is a correction. */
export function prepareExample(
  catalogue: Catalogue,
  input: ExampleInput,
  reference: string | null,
  field: readonly string[],
): NewExample {
  const { questionIntent = null, answerIntent = null } = input;
  const question = maskPersonalDetails(checkQuestion(input.question, [...field, 'question']).trim());
  const answer = maskPersonalDetails(checkAnswer(input.answer ?? '', [...field, 'answer']).trim());
  if (answerIntent && !answer)
    throw new Fault('INVALID_INPUT', `${field.join('.')} has an answerIntent and no answer.`, { field });
  if (!questionIntent && !answerIntent) {
    throw new Fault('INVALID_INPUT', `${field.join('.')} needs a questionIntent, an answerIntent or both.`, { field });
  }
  const read = readPair({ catalogue, lessons: noLessons }, { question, answer });
  const teachesAnswer = answerIntent && !dependsOnItems(read.answer, read.question, catalogue);
  return {
    reference,
    question,
    questionIntent,
    answer: answer || null,
    answerIntent,
    questionWording: questionIntent && wordingToTeach(read.question.clauses, reference !== null),
    answerWording: teachesAnswer ? wordingToTeach(read.answer.sayings, reference !== null) : null,
    questionKey: textKey(question),
    pairKey: textKey(question, answer),
  };
}
