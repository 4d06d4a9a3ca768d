import type { Catalogue, Language, Names } from '@answergraph/domains';
import { answerModels } from '../classifier/models.ts';
import { clausesOf } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { languageOf } from '../wording/language.ts';
import { wordsOf } from '../wording/words.ts';
import { sayingsOf, type Saying } from './sayings.ts';
import { askedStatements, secondaryStatements, type Statement } from './statements.ts';
import { verdictOn, type Compatibility } from './verdict.ts';

export type AnswerIntent = Compatibility | 'UNDECIDED';

export interface Answer {
  readonly language: Language | undefined;
  readonly intent: AnswerIntent;
  readonly confidence: number;
  readonly statements: readonly Statement[];
  readonly sayings: readonly Saying[];
  readonly names: Names;
}

/** `context` is the product's title and the question. */
export function readAnswer(catalogue: Catalogue, text: string, question: Question, context: string): Answer {
  const language = languageOf(text, question.language);
  const spoken = language ?? 'en';
  const names = catalogue.findNames(text, { context, language });
  const clauses = clausesOf(wordsOf(text, names.descriptions, spoken), spoken, answerModels());
  const sayings = sayingsOf(clauses, names, question);
  const setting = { catalogue, question, sayings };
  const asked = question.intent === 'COMPATIBILITY' ? question.items : [];
  const statements = [
    ...asked.flatMap((item) => askedStatements(text, item, setting)),
    ...secondaryStatements(setting),
  ];
  const verdict = verdictOn(
    asked[0] ?? { domain: '', attributes: {}, unread: [], confidence: 0, start: 0, end: 0 },
    setting,
  );
  return {
    language,
    intent: verdict?.intent ?? 'UNDECIDED',
    confidence: verdict?.confidence ?? 1,
    statements,
    sayings,
    names,
  };
}
