import type { QuestionToken, TokenizeQuestionResponse } from '@answergraph/contracts/nlu/v1/text';
import type { Token, Word } from '../graph/document-graph.ts';
import type { Scope } from '../library/library.ts';
import { termsOf, type Term } from '../library/terms.ts';

/** A term of the question, with one key for each language of the manuals that stems it differently. */
export interface QuestionTerm extends Omit<Term, 'key'> {
  readonly keys: readonly string[];
  /** How many passages of the scope have it. */
  readonly count: number;
  /** BM25's inverse document frequency. */
  readonly rarity: number;
}

/** One word of the question, as each language of the manuals reads it. */
export interface QuestionWord {
  readonly text: string;
  readonly start: number;
  readonly readings: readonly Word[];
  readonly isFunction: boolean;
  readonly isNegation: boolean;
  readonly inDictionary: boolean;
}

/** Replaces a stretch of a question. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Question {
  readonly text: string;
  /** Undefined when the text does not tell. */
  readonly language: string | undefined;
  readonly words: readonly QuestionWord[];
  readonly terms: readonly QuestionTerm[];
}

export function languagesOf({ sources }: Scope): string[] {
  const languages = new Set<string>();
  for (const { document } of sources) for (const language of document.languages) languages.add(language);
  return [...languages];
}

export function countPassages({ sources }: Scope, keys: readonly string[]): number {
  let count = 0;
  for (const { manual } of sources) {
    let most = 0;
    for (const key of keys) most = Math.max(most, manual.words.countOf(key));
    count += most;
  }
  return count;
}

/** Letters and digits together, however they were spaced. */
export function isCode({ keys }: QuestionTerm): boolean {
  return keys.some((key) => /\d/.test(key) && /\p{L}/u.test(key));
}

function toTokens(tokens: readonly QuestionToken[]): Token[] {
  return tokens.flatMap(({ word, start }) => (word ? { word, start } : []));
}

/** `tokenized` has one reading for each of `languagesOf(scope)`. */
export function toQuestion(text: string, tokenized: TokenizeQuestionResponse, scope: Scope): Question {
  const own = tokenized.readings[languagesOf(scope).indexOf(tokenized.language)];
  const readings = tokenized.readings.map(({ tokens }) => toTokens(tokens));
  const words = (readings[0] ?? []).map(({ word, start }, index): QuestionWord => {
    const tokens = (own ? [own] : tokenized.readings).map((reading) => reading.tokens[index]);
    return {
      text: word.text,
      start,
      readings: readings.flatMap((reading) => reading[index]?.word ?? []),
      isFunction: tokens.some((token) => token?.word?.type === 'FUNCTION'),
      isNegation: tokens.some((token) => token?.word?.type === 'NEGATION'),
      inDictionary: tokens.some((token) => token?.inDictionary),
    };
  });

  const functionStarts = new Set(words.filter(({ isFunction }) => isFunction).map(({ start }) => start));
  const variants = Map.groupBy(
    readings
      .flatMap((tokens) => termsOf(text, tokens))
      .filter(({ form, start }) => form === 'joint' || !functionStarts.has(start)),
    ({ form, start, key }) => (form === 'part' ? key : `${form} ${start}`),
  );
  const total = scope.sources.reduce((sum, { manual }) => sum + manual.passages.length, 0);
  const terms = new Map<string, QuestionTerm>();
  for (const [first, ...others] of variants.values()) {
    if (!first || terms.has(first.key)) continue;
    const { form, start, end } = first;
    const keys = [...new Set([first, ...others].map(({ key }) => key))];
    const count = countPassages(scope, keys);
    const rarity = Math.log(1 + (total - count + 0.5) / (count + 0.5));
    const term = { form, start, end, keys, count, rarity };
    if (count > 0 || form === 'token' || isCode(term)) terms.set(first.key, term);
  }
  const language = tokenized.language || undefined;
  return { text, language, words, terms: [...terms.values()] };
}
