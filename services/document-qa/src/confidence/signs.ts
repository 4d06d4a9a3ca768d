import { textOf, tokensOf, type Word } from '../graph/document-graph.ts';
import { plain, type Term } from '../library/terms.ts';
import { isCode, type QuestionTerm } from '../question/question.ts';
import type { Excerpt } from '../search/excerpts.ts';
import { coverage, headingSentences, similarity, termsHad, termsIn, tokenTerms } from '../search/matching.ts';
import type { Search } from '../search/search.ts';
import type { Family } from '../vectors/families.ts';
import { asksForQuantity, hasQuantity, negatingPrefix, oppositeSides } from './cues.ts';

/** What speaks for and against an excerpt being the answer. The ranker tells what a text is about; these tell the rest. */
export interface Signs {
  /** The logit of each family's ranker, in fives; 0 for the other's. */
  readonly englishRanker: number;
  readonly multilingualRanker: number;
  readonly isMultilingual: number;
  /** The logarithm of the excerpt's share among all candidates. */
  readonly lead: number;
  readonly meaning: number;
  /** The share of the question's words that the excerpt and its headings have. */
  readonly coverage: number;
  /** The share of the question's words that no manual has. */
  readonly unknownWords: number;
  /** The others are 1 or 0. The question has a negation, number or name that the excerpt lacks. */
  readonly lacksNegation: number;
  readonly lacksNumber: number;
  readonly lacksName: number;
  /** "How many" is asked, and no quantity given. */
  readonly lacksQuantity: number;
  /** "Lowest" is asked, and "highest" given. */
  readonly hasOpposite: number;
  /** E14 is asked, and E41 given. */
  readonly hasOtherCode: number;
}

function hasOpposite(asked: string, missing: readonly string[], sentence: string, excerpt: string): boolean {
  const words = new Set(sentence.match(/\w+/g));
  const unprefixed = new Set(words.values().map((word) => word.replace(negatingPrefix, '')));
  return (
    missing.some((word) => unprefixed.has(word) || words.has(word.replace(negatingPrefix, ''))) ||
    oppositeSides.some((sides) =>
      sides.some(
        (side, at) =>
          side.test(asked) && !side.test(excerpt) && sides[1 - at]?.test(sentence) && !sides[1 - at]?.test(asked),
      ),
    )
  );
}

function hasOtherCode(missing: readonly QuestionTerm[], given: readonly Term[]): boolean {
  const patternOf = (key: string): string => key.replace(/[\d.]+/g, '0');
  const patterns = new Set(missing.filter(isCode).flatMap(({ keys }) => keys.map(patternOf)));
  return given.some(({ key }) => patterns.has(patternOf(key)));
}

export function signsOf(search: Search, family: Family, excerpt: Excerpt, logit: number): Signs {
  const { question, named } = search;
  const { source, quoted, best, candidate, share } = excerpt;
  const sentences = [...headingSentences(source, best), ...quoted];
  const given = termsIn(source, sentences);
  const had = termsHad(question, given).union(named.get(source)?.terms ?? new Set<QuestionTerm>());
  const asked = tokenTerms(question);
  const missing = asked.filter((term) => !had.has(term));
  const written = missing.map(({ start, end }) => ({ start, text: question.text.slice(start, end) }));
  const isNegation = ({ type }: Word): boolean => type === 'NEGATION';
  // In a text that is all capitals, or has one on each word, a capital marks no name.
  const marksNames = question.words.some(({ text }) => /^\p{Ll}{4}/u.test(text));
  const [askedText, quotedText] = [plain(question.text), plain(quoted.map(textOf).join(' '))];
  const isEnglish = family === 'FAMILY_ENGLISH';
  return {
    englishRanker: isEnglish ? logit / 5 : 0,
    multilingualRanker: isEnglish ? 0 : logit / 5,
    isMultilingual: Number(!isEnglish),
    lead: Math.log(Math.max(share, 0.01)),
    meaning: similarity(search, source, 'passages', candidate.passage.position),
    coverage: coverage(asked, had),
    unknownWords: coverage(asked, new Set(missing.filter(({ count }) => count === 0))),
    lacksNegation: Number(
      question.words.some(({ isNegation }) => isNegation) &&
        !tokensOf(source.manual.graph, best).some(({ word }) => isNegation(word)),
    ),
    lacksNumber: Number(written.some(({ text }) => /\d/.test(text))),
    lacksName: Number(marksNames && written.some(({ start, text }) => start > 1 && /\p{Lu}/u.test(text))),
    lacksQuantity: Number(asksForQuantity.test(askedText) && !hasQuantity.test(quotedText)),
    hasOpposite: Number(
      hasOpposite(
        askedText,
        written.map(({ text }) => plain(text)),
        plain(textOf(best)),
        quotedText,
      ),
    ),
    hasOtherCode: Number(
      hasOtherCode(
        question.terms.filter((term) => !had.has(term)),
        given.flat(),
      ),
    ),
  };
}
