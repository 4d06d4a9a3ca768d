import type { Client } from '@answergraph/client';
import { ingestManuals } from '../ingest-manuals.ts';
import type { LabelledQuestion, ManualsSet } from './labelled-data.ts';
import { calibrationError, median, shareOf } from './statistics.ts';

interface Answer {
  readonly text: string;
  readonly sentence: string;
  readonly confidence: number;
  readonly citation: { readonly document: { readonly key: string } };
}

export interface Asked extends LabelledQuestion {
  readonly result: { readonly outcome: 'ANSWERED' | 'NO_ANSWER'; readonly answers: readonly Answer[] };
}

export interface ManualsAccuracy {
  readonly answerable: number;
  readonly unanswerable: number;
  readonly precisionAt1: number | null;
  readonly precisionAt3: number | null;
  readonly sentenceAt1: number | null;
  readonly kept: number | null;
  readonly refused: number | null;
  readonly calibrationError: number | null;
}

export interface ManualsScore extends ManualsAccuracy {
  readonly indexSeconds: number;
  /** Of the answerable questions, asked one at a time, as the client sees it. */
  readonly askMedianMillis: number;
}

const askQuery = `query ($input: AskInput!) {
  ask(input: $input) { outcome answers { text sentence confidence citation { document { key } headings } } }
}`;
const judgedCharacters = 500;
const minPartCharacters = 30;

export async function evaluateManuals(
  client: Client,
  { documents, questions }: ManualsSet,
  strategy?: string,
): Promise<ManualsScore> {
  const indexingStart = performance.now();
  await ingestManuals(client, documents);
  const indexSeconds = (performance.now() - indexingStart) / 1000;

  const asked: Asked[] = [];
  const millis: number[] = [];
  for (const labelled of questions) {
    const start = performance.now();
    const input = { question: labelled.question, includeUncertain: true, strategy };
    const { ask } = await client.request<{ ask: Asked['result'] }>(askQuery, { input });
    if (labelled.answers.length > 0) millis.push(performance.now() - start);
    asked.push({ ...labelled, result: ask });
  }
  return { ...scoreManuals(asked), indexSeconds, askMedianMillis: median(millis) };
}

export function scoreManuals(asked: readonly Asked[]): ManualsAccuracy {
  const answerable = asked.filter(({ answers }) => answers.length > 0);
  const unanswerable = asked.filter(({ answers }) => answers.length === 0);
  const hitAmong = (count: number, field: 'text' | 'sentence') => (question: Asked) =>
    question.result.answers
      .slice(0, count)
      .some((answer) => isHit(question, answer.citation.document.key, answer[field]));
  const firstAnswers = asked.flatMap((question) =>
    question.result.answers
      .slice(0, 1)
      .map(({ confidence }) => ({ confidence, isRight: hitAmong(1, 'text')(question) })),
  );
  return {
    answerable: answerable.length,
    unanswerable: unanswerable.length,
    precisionAt1: shareOf(answerable, hitAmong(1, 'text')),
    precisionAt3: shareOf(answerable, hitAmong(3, 'text')),
    sentenceAt1: shareOf(answerable, hitAmong(1, 'sentence')),
    kept: shareOf(answerable, ({ result }) => result.outcome === 'ANSWERED'),
    refused: shareOf(unanswerable, ({ result }) => result.outcome === 'NO_ANSWER'),
    calibrationError: calibrationError(firstAnswers),
  };
}

/** A hit cites the gold document and either holds a gold string, or is long enough and lies inside one. */
export function isHit({ document, answers }: LabelledQuestion, citedKey: string, returned: string): boolean {
  const text = wordsOf(Array.from(returned).slice(0, judgedCharacters).join(''));
  return (
    citedKey === document &&
    answers
      .map(wordsOf)
      .some((gold) => text.includes(gold) || (text.length >= minPartCharacters && gold.includes(text)))
  );
}

/** The spaces at both ends keep a match to whole words. */
function wordsOf(text: string): string {
  return ` ${(
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ')} `;
}
