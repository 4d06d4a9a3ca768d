import type { Caller } from '@answergraph/service';
import { nearestAnswers } from '../answers/find-earlier.ts';
import type { Answer } from '../answers/tables.ts';
import { checkFit } from '../deciding/from-fitment.ts';
import { toPassage } from '../deciding/from-manuals.ts';
import type { Desk } from '../desk.ts';
import { toLearnedFact, type LearnedFact } from '../learning/lesson.ts';
import { wholeText, type Passage, type Question } from '../questions/question.ts';
import { wordingOf } from '../sameness/wording.ts';

export async function nearestFacts(desk: Desk, caller: Caller, question: Question): Promise<LearnedFact[]> {
  const { sku, language, parts } = question;
  const text = parts.find(({ aboutFit }) => aboutFit)?.text ?? wholeText(question);
  const { evidence, nearby } = await checkFit(desk, caller, { sku, text, language, isRecheck: true });
  return [...evidence, ...nearby].map(toLearnedFact);
}

export async function nearestPassages(desk: Desk, caller: Caller, question: Question): Promise<Passage[]> {
  const texts = question.parts.length > 1 ? question.parts.map(({ text }) => text) : [wholeText(question)];
  const found = await Promise.all(
    texts.map((text) =>
      desk.manuals.ask(caller, { question: text, sku: question.sku, first: 3, includeUncertain: true }),
    ),
  );
  const passages = found.flatMap(({ answers }) => answers.map(toPassage));
  return passages.filter(({ text }, at) => passages.findIndex((other) => other.text === text) === at);
}

/** Concepts are the same in every language, so an answer given in another one is found too. */
export async function similarAnswers(desk: Desk, question: Question): Promise<Answer[]> {
  const wording = wordingOf(wholeText(question), question.language);
  const nearest = await nearestAnswers(desk.database.query, question.storeId, question.sku, wording).limit(5).execute();
  return nearest.filter(
    ({ terms, plain }) => plain === wording.plain || wording.terms.some(({ key }) => terms.includes(` ${key} `)),
  );
}
