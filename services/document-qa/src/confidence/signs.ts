import { textOf, tokensOf, type Sentence } from '../graph/document-graph.ts';
import type { Source } from '../library/library.ts';
import { plain, type Term } from '../library/terms.ts';
import { isCode, type QuestionTerm } from '../question/question.ts';
import type { Excerpt } from '../search/excerpts.ts';
import { coverage, headingSentences, similarity, termsHad, termsIn, tokenTerms } from '../search/matching.ts';
import type { Ranking } from '../search/ranking.ts';
import type { Search } from '../search/search.ts';
import { asksForFact, isNumber, negatingPrefix, numberRange, oppositeSides } from './cues.ts';

/** What speaks for and against an excerpt being the answer. The ranker tells what a text is about; these tell the rest. */
export interface Signs {
  /** The logit of each family's ranker, in fives; 0 for the other's. */
  readonly englishRanker: number;
  readonly multilingualRanker: number;
  readonly isMultilingual: number;
  /** How far its score is above an ordinary candidate's, and below the best one's, in fives. */
  readonly standsOut: number;
  readonly trails: number;
  /** The cosine of its best sentence. */
  readonly meaning: number;
  /** The share of the question's words that the excerpt and its headings have. */
  readonly coverage: number;
  /** The share of the question's words that no manual has. */
  readonly unknownWords: number;
  /** The others are 1 or 0. The question has a negation, number or name that the excerpt lacks. */
  readonly lacksNegation: number;
  readonly lacksNumber: number;
  readonly lacksName: number;
  /** "Lowest" is asked, and "highest" given. */
  readonly hasOpposite: number;
  /** The best sentence has the code that is asked. */
  readonly hasCode: number;
  /** E14 is asked, and E41 given. */
  readonly hasOtherCode: number;
}

/** Several candidates may all be right, as in the manuals of related products, so the sixth stands for the rest. */
const ordinaryPlace = 5;
/** Takes the sixth's place when there are fewer. */
const offTopicScore = -4;
const widestGap = 12;
/** In sentences. */
const nameReach = 5;
const sentenceStart = /(?:^|[.!?¿¡\n])[^\p{L}\p{N}]{0,4}$/u;

/** Whether the sentence has, in place of one of the `missing` words, its opposite. */
function hasOpposite(asked: string, missing: readonly string[], sentence: string): boolean {
  const others = [...new Set(sentence.match(/\w+/g)).difference(new Set(asked.match(/\w+/g)))];
  const negates = (one: string, other: string): boolean => one.replace(negatingPrefix, '') === other;
  return missing.some(
    (word) =>
      others.some((other) => negates(word, other) || negates(other, word)) ||
      oppositeSides.some((sides) => {
        const own = sides.find((side) => side.test(word));
        const sidesGiven = own ? sides.filter((side) => others.some((other) => side.test(other))) : [];
        return sidesGiven.length === 1 && sidesGiven[0] !== own;
      }),
  );
}

/** "2012 to 2015" has 2013, and "100-240 V" has 220V. */
function inRangesOf(text: string): (term: QuestionTerm) => boolean {
  const ranges = [...text.matchAll(numberRange)].map(([, low = '', high = '']) =>
    [low, high].map((end) => Number(end.replace(',', '.'))),
  );
  return ({ keys: [key = ''] }) =>
    ranges.some(([low = 0, high = 0]) => low <= parseFloat(key) && parseFloat(key) <= high);
}

function hasOtherCode(missing: readonly QuestionTerm[], given: readonly Term[]): boolean {
  const patternOf = (key: string): string => key.replace(/[\d.]+/g, '0');
  const patterns = new Set(missing.flatMap(({ keys }) => keys.map(patternOf)));
  // "120V" does answer a question about 220V.
  return given.some(({ key }) => !/^\d/.test(key) && patterns.has(patternOf(key)));
}

/** A name holds for the sentences around it, and is known by its first letters: "Brazil", "Brazilian". */
function lacksName({ manual: { graph } }: Source, best: Sentence, names: readonly string[]): boolean {
  if (names.length === 0) return false;
  const near = graph.sentences.slice(Math.max(0, best.position - nameReach), best.position + nameReach + 1);
  const text = plain(near.map(textOf).join(' '));
  return names.some((name) => !text.includes(/\d/.test(name) ? plain(name) : plain(name).slice(0, 5)));
}

export function signsOf(
  search: Search,
  { family, ranked }: Ranking,
  { source, quoted, best, candidate }: Excerpt,
): Signs {
  const { question, named } = search;
  const given = termsIn(source, [...headingSentences(source, best), ...quoted]);
  const had = termsHad(question, given).union(named.get(source)?.terms ?? new Set<QuestionTerm>());
  const asked = tokenTerms(question);
  const isInRange = inRangesOf(plain(quoted.map(textOf).join(' ')));
  const missing = asked.filter((term) => !had.has(term) && !isInRange(term));
  const written = missing.map(({ start, end }) => ({ start, text: question.text.slice(start, end) }));
  const missingWords = written.map(({ text }) => plain(text));
  // In a text that is all capitals, or has one on each word, a capital marks no name.
  const marksNames = question.words.some(({ text }) => /^\p{Ll}{3}/u.test(text));
  const names = written.flatMap(({ start, text }) =>
    marksNames && !sentenceStart.test(question.text.slice(0, start)) && /\p{Lu}/u.test(text) ? text : [],
  );
  // "E 41" is a code, but "use 6" and "Golf 2013" are a word and a number.
  const missingCodes = question.terms.filter(
    (term) => isCode(term) && !had.has(term) && !/^\p{L}{3,} /u.test(question.text.slice(term.start, term.end)),
  );
  const askedText = plain(question.text);
  const isNegated = question.words.some(({ isNegation }) => isNegation) && asksForFact.test(askedText);
  const isEnglish = family === 'FAMILY_ENGLISH';
  const logit = candidate.score - candidate.prior;
  return {
    englishRanker: isEnglish ? logit / 5 : 0,
    multilingualRanker: isEnglish ? 0 : logit / 5,
    isMultilingual: Number(!isEnglish),
    standsOut: Math.min(widestGap, candidate.score - (ranked[ordinaryPlace]?.score ?? offTopicScore)) / 5,
    trails: Math.min(widestGap, (ranked[0]?.score ?? 0) - candidate.score) / 5,
    meaning: similarity(search, source, 'sentences', best.position),
    coverage: coverage(asked, new Set(asked).difference(new Set(missing))),
    unknownWords: coverage(asked, new Set(missing.filter(({ count }) => count === 0))),
    lacksNegation: Number(
      isNegated && !tokensOf(source.manual.graph, best).some(({ word }) => word.type === 'NEGATION'),
    ),
    lacksNumber: Number(missingWords.some((word) => isNumber.test(word))),
    lacksName: Number(lacksName(source, best, names)),
    hasOpposite: Number(hasOpposite(askedText, missingWords, plain(textOf(best)))),
    hasCode: Number(
      termsHad(question, termsIn(source, [best]))
        .values()
        .some((term) => isCode(term) && !named.get(source)?.terms.has(term)),
    ),
    hasOtherCode: Number(hasOtherCode(missingCodes, given.flat())),
  };
}
