import type { ItemMention, Names } from '@answergraph/domains';
import { answerModels } from '../classifier/models.ts';
import { clausesOf, hasKind } from '../reading/clauses.ts';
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
import { withCodesOfTitle } from './part-codes.ts';
import { withPlainForms } from './plain-forms.ts';
import { sayingsOf, type Saying } from './sayings.ts';
import { secondaryStatements } from './secondary-statements.ts';
import type { Setting } from './stance.ts';
import { askedStatements, type Statement } from './statements.ts';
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

/** A longer list was pasted from somewhere, and no yes is about all of it. */
const mostAskedItems = 20;
/** How much likelier talk of fit is in the answer to a question about fit than to any other. */
const fitTalkOdds = { withVerb: 20, withoutVerb: 4 };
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

/** An unsure question was about fit after all if its answer plainly is. */
function inLightOf(sayings: readonly Saying[], question: Question): Question {
  const fitTalk = sayings.filter(({ belief }) => belief.chanceOf(['fits', 'misfits', 'only', 'if']) > 0.9);
  const odds = fitTalk.some((saying) => hasKind(saying, 'fit')) ? fitTalkOdds.withVerb : fitTalkOdds.withoutVerb;
  const before = question.intent === 'COMPATIBILITY' ? question.confidence : 1 - question.confidence;
  const confidence = (before * odds) / (before * odds + 1 - before);
  const asksOnlyElse = question.intent === 'OTHER' && question.parts.some((part) => part.confidence > 0.9);
  return fitTalk.length > 0 && !asksOnlyElse && confidence > 0.5
    ? { ...question, intent: 'COMPATIBILITY', confidence }
    : question;
}

function meaningOf(text: string, asked: readonly ItemMention[], setting: Setting): Meaning {
  const { intent, confidence } = verdictOn(asked[0] ?? unnamedItem, setting);
  const ofAsked = asked.flatMap((item) => askedStatements(text, item, setting));
  const conditional = ofAsked.filter(({ condition }) => condition).map(({ item }) => item);
  return { intent, confidence, statements: [...ofAsked, ...secondaryStatements(setting, conditional)] };
}

export function readPair(knowledge: Knowledge, pair: Pair): { question: Question; answer: Answer } {
  const { catalogue, lessons } = knowledge;
  const { answer: text, productTitle } = pair;
  const alone = readQuestion(knowledge, pair.question, productTitle);
  const language = languageOf(text, alone.language) ?? 'en';
  const names = catalogue.findNames(text, { context: `${productTitle ?? ''}\n${pair.question}`, language });
  const clauses = clausesOf(wordsOf(text, names.descriptions, language), language, answerModels());
  const sayings = withCodesOfTitle(
    sayingsOf(taught(withPlainForms(clauses), lessons.answers, answerLabelOf), names, alone),
    text,
    productTitle,
  );

  const question = inLightOf(sayings, alone);
  const asked = question.intent === 'COMPATIBILITY' && question.items.length <= mostAskedItems ? question.items : [];
  const lesson = lessons.answers.size > 0 ? lessons.answers.get(textKey(pair.question, text)) : undefined;
  const meaning = lesson
    ? meaningTaught(lesson, text, asked)
    : meaningOf(text, asked, { catalogue, question, sayings });
  return { question, answer: { ...meaning, sayings, names } };
}
