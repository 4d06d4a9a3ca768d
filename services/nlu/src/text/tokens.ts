import type { Span } from '@answergraph/domains';
import { tagEnglish, type Tag } from './english.ts';
import { fold, functionWords, negations } from './function-words.ts';
import { stemOf } from './stems.ts';
import { findWords } from './words.ts';

export type TokenType = 'NOUN' | 'VERB' | 'ADJECTIVE' | 'ADVERB' | 'NUMBER' | 'CODE' | 'FUNCTION' | 'NEGATION' | 'WORD';

/** A word or a number; punctuation is none. Offsets count UTF-16 code units. */
export interface Token extends Span {
  readonly text: string;
  /** The dictionary form in English; the Snowball stem in other languages. */
  readonly lemma: string;
  /** Only English is tagged: elsewhere nouns, verbs, adjectives and adverbs are all WORD. */
  readonly type: TokenType;
  /** The lemma's stem without accents, so tokens with one lemma have one stem. */
  readonly stem: string;
}

const taggedTypes: Readonly<Record<string, TokenType>> = {
  NOUN: 'NOUN',
  PROPN: 'NOUN',
  VERB: 'VERB',
  ADJ: 'ADJECTIVE',
  ADV: 'ADVERB',
};

function typeOf(folded: string, language: string, tag: Tag | undefined): TokenType {
  if (/\d/.test(folded)) return /\p{L}/u.test(folded) ? 'CODE' : 'NUMBER';
  if (negations.get(language)?.has(folded)) return 'NEGATION';
  if (functionWords.get(language)?.has(folded)) return 'FUNCTION';
  return taggedTypes[tag?.partOfSpeech ?? ''] ?? 'WORD';
}

/** Shoppers leave accents out, and Snowball knows the commonest endings only with theirs. */
function respell(folded: string, language: string): string {
  if (language === 'pt')
    return folded
      .replace(/oes$/, 'ao')
      .replace(/cao$/, 'ção')
      .replace(/encia(s?)$/, 'ência$1');
  return language === 'es' ? folded.replace(/cion$/, 'ción') : folded;
}

/** A question asks "how wide" where a table says "width", and Snowball does not join the two. */
const measureOf = new Map(Object.entries({ weight: 'weigh', width: 'wide', depth: 'deep', thickness: 'thick' }));

function formsOf(folded: string, type: TokenType, language: string, tag: Tag | undefined): [string, string] {
  if (type === 'NUMBER' || type === 'CODE') return [folded, folded.replaceAll(',', '.')];
  if (language !== 'en') {
    const stem = type === 'WORD' ? fold(stemOf(respell(folded, language), language)) : folded;
    return [stem, stem];
  }
  const lemma = type === 'NEGATION' && folded.endsWith('t') && folded !== 'without' ? 'not' : (tag?.lemma ?? folded);
  return [lemma, stemOf(measureOf.get(lemma) ?? fold(lemma), language)];
}

/** The tokens of a sentence or a short text. `language` is an ISO 639-1 code. */
export function tokenize(text: string, language: string): Token[] {
  const words = findWords(text);
  const tags = language === 'en' ? tagEnglish(text, words) : [];
  return words.map(({ start, end }, index) => {
    const written = text.slice(start, end);
    const folded = fold(written);
    const type = typeOf(folded, language, tags[index]);
    const [lemma, stem] = formsOf(folded, type, language, tags[index]);
    return { text: written, lemma, type, stem, start, end };
  });
}
