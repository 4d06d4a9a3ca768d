import type { CheckCompatibilityResponse } from '@answergraph/contracts/compatibility/v1/compatibility';
import { Fault, type Caller } from '@answergraph/service';
import { findEarlierAnswer } from '../answers/find-earlier.ts';
import { perishableQuestion } from '../answers/perishable.ts';
import type { Answer } from '../answers/tables.ts';
import type { Desk } from '../desk.ts';
import { wholeText, type Part, type Question } from '../questions/question.ts';
import { languageOf } from '../sameness/language.ts';
import { wordingOf } from '../sameness/wording.ts';
import type { Settings } from '../settings/settings.ts';
import { checkFit, partOfVerdict } from './from-fitment.ts';
import { coversQuestion, quote, toPassage } from './from-manuals.ts';
import type { ReadPart } from './parts.ts';
import { readParts } from './read-parts.ts';

export type Understanding = Pick<Question, 'language' | 'productTitle' | 'parts'>;

export interface Case {
  readonly desk: Desk;
  readonly caller: Caller;
  readonly question: Question;
  readonly settings: Settings;
  readonly isRecheck: boolean;
}

/** Finds a reply to each part of a question, or the reason why there is none. Throws when a service that it needs is down. */
export async function decide(given: Case): Promise<Understanding> {
  const { desk, caller, question } = given;
  const { language, parts: read } = await readParts(desk, caller, question);
  const fit = read.find(({ aboutFit }) => aboutFit);
  const found = fit && (await verdictOn(given, fit, language));
  const productTitle = found ? found.productTitle : await titleOf(given, language);
  const known: Case = { ...given, question: { ...question, language, productTitle: productTitle ?? null } };
  const ofFit = fit && found && partOfVerdict(fit, found, known.question);

  // A person may have answered all of the parts in one breath.
  const factIds = ofFit?.namesItem ? (ofFit.source?.factIds ?? []) : undefined;
  const whole = read.length > 1 ? await earlierAnswer(known, wholeText(question), factIds) : undefined;
  const parts = whole
    ? [answeredBy(whole, { text: wholeText(question), aboutFit: fit !== undefined, namesItem: factIds !== undefined })]
    : await Promise.all(
        read.map((part) => (part === fit && ofFit ? decideFit(known, ofFit) : decideOther(known, part))),
      );
  return { language, productTitle: productTitle ?? null, parts };
}

/** With a service down, a person's earlier answer to the very question is still at hand. */
export async function decideAlone(given: Case): Promise<Understanding> {
  const text = wholeText(given.question);
  const question = { ...given.question, language: languageOf(text) };
  const answer = await earlierAnswer({ ...given, question }, text).catch(ignoreFault);
  const parts = answer ? [answeredBy(answer, { text, aboutFit: false, namesItem: false })] : [];
  return { language: question.language, productTitle: question.productTitle, parts };
}

export function ignoreFault(error: unknown): undefined {
  if (error instanceof Fault) return undefined;
  throw error;
}

async function verdictOn(given: Case, { text }: ReadPart, language: string): Promise<CheckCompatibilityResponse> {
  const { desk, caller, question, isRecheck } = given;
  const check = { sku: question.sku, text, language, isRecheck };
  const found = await checkFit(desk, caller, check);
  const latest = question.followUps.at(-1);
  if (found.item || latest === undefined) return found;
  // The shopper has picked one of several items, or named another than at first.
  const picked = await checkFit(desk, caller, { ...check, text: latest });
  return picked.item ? picked : found;
}

/** The title only tells which words name the product, so its service may be down. */
async function titleOf({ desk, caller, question }: Case, language: string): Promise<string | undefined> {
  const check = { sku: question.sku, text: question.text, language, isRecheck: true };
  return (await checkFit(desk, caller, check).catch(ignoreFault))?.productTitle;
}

/** Never from a manual: a passage that is about fit says nothing of this item. */
async function decideFit(given: Case, part: Part): Promise<Part> {
  const waitReason = perishableQuestion(part.text);
  if (waitReason) return { ...part, waitReason };
  const answer = part.namesItem ? undefined : await earlierAnswer(given, part.text);
  return answer ? answeredBy(answer, part) : part;
}

async function decideOther(given: Case, { isDoubtful, ...part }: ReadPart): Promise<Part> {
  const { desk, caller, question, settings } = given;
  const waitReason = perishableQuestion(part.text);
  if (waitReason) return { ...part, waitReason };
  const answer = await earlierAnswer(given, part.text);
  if (answer) return answeredBy(answer, part);
  if (isDoubtful || part.aboutFit) return { ...part, waitReason: 'NO_ANSWER' };

  const request = { question: part.text, sku: question.sku, first: 1, includeUncertain: false };
  const [passage] = (await desk.manuals.ask(caller, request, { timeoutMillis: 5_000 })).answers.map(toPassage);
  const isSure =
    passage &&
    passage.confidence >= settings.minConfidence &&
    coversQuestion(passage, wordingOf(part.text, question.language));
  return isSure
    ? { ...part, reply: quote(passage), source: { kind: 'MANUAL', passage } }
    : { ...part, waitReason: 'NO_ANSWER' };
}

async function earlierAnswer(
  { desk, caller, question }: Case,
  text: string,
  factIds?: readonly string[],
): Promise<Answer | undefined> {
  if (perishableQuestion(text)) return undefined;
  const { sku, productTitle, language } = question;
  return findEarlierAnswer(desk, caller, {
    sku,
    productTitle: productTitle ?? undefined,
    wording: wordingOf(text, language),
    factIds,
  });
}

function answeredBy({ id, answer }: Answer, { text, aboutFit, namesItem }: Part): Part {
  return { text, aboutFit, namesItem, reply: answer, source: { kind: 'EARLIER_ANSWER', reusableAnswerId: id } };
}
