import type { ItemMention, Names } from '@answergraph/domains';
import { answerModels } from '../classifier/models.ts';
import { clausesOf } from '../reading/clauses.ts';
import {
  answerLabelOf,
  taught,
  taughtConfidence,
  textKey,
  type AnswerIntent,
  type Knowledge,
} from '../reading/lessons.ts';
import { readQuestion, type Question } from '../reading/question.ts';
import { languageOf } from '../wording/language.ts';
import { wordsOf } from '../wording/words.ts';
import { sayingsOf, type Saying } from './sayings.ts';
import { askedStatements, secondaryStatements, type Statement } from './statements.ts';
import { verdictOn } from './verdict.ts';

export interface Pair {
  readonly question: string;
  readonly answer: string;
  readonly productTitle?: string | undefined;
}

export interface Answer {
  /** Of the first item that was asked about. */
  readonly intent: AnswerIntent;
  readonly confidence: number;
  readonly statements: readonly Statement[];
  readonly sayings: readonly Saying[];
  readonly names: Names;
}

type Meaning = Pick<Answer, 'intent' | 'confidence' | 'statements'>;

const unnamedItem: ItemMention = { domain: '', attributes: {}, unread: [], confidence: 0, start: 0, end: 0 };

/** An example of this very pair settles it. */
function meaningTaught(intent: AnswerIntent, text: string, asked: readonly ItemMention[]): Meaning {
  const confidence = taughtConfidence;
  if (intent === 'UNDECIDED') return { intent, confidence, statements: [] };
  const condition = intent === 'CONDITIONAL' ? text.trim() : undefined;
  return {
    intent,
    confidence,
    statements: asked.map((item) => ({ intent, confidence, item, condition, secondary: false })),
  };
}

function readAnswer({ catalogue, lessons }: Knowledge, pair: Pair, question: Question): Answer {
  const text = pair.answer;
  const language = languageOf(text, question.language) ?? 'en';
  const names = catalogue.findNames(text, { context: `${pair.productTitle ?? ''}\n${pair.question}`, language });
  const clauses = clausesOf(wordsOf(text, names.descriptions, language), language, answerModels());
  const sayings = sayingsOf(taught(clauses, lessons.answers, answerLabelOf), names, question);
  const asked = question.intent === 'COMPATIBILITY' ? question.items : [];
  const lesson = lessons.answers.size > 0 ? lessons.answers.get(textKey(pair.question, text)) : undefined;
  if (lesson) return { ...meaningTaught(lesson, text, asked), sayings, names };

  const setting = { catalogue, question, sayings };
  const { intent, confidence } = verdictOn(asked[0] ?? unnamedItem, setting);
  const statements = [
    ...asked.flatMap((item) => askedStatements(text, item, setting)),
    ...secondaryStatements(setting),
  ];
  return { intent, confidence, statements, sayings, names };
}

export function readPair(knowledge: Knowledge, pair: Pair): { question: Question; answer: Answer } {
  const question = readQuestion(knowledge, pair.question, pair.productTitle);
  return { question, answer: readAnswer(knowledge, pair, question) };
}
