import type { Sentence } from '../graph/document-graph.ts';
import type { QuestionTerm } from '../question/question.ts';
import { BestPassages, fingerprintOf, type Place } from './best-passages.ts';
import { nearestPassages } from './by-meaning.ts';
import { scoreWords } from './by-words.ts';
import {
  coverage,
  definedShare,
  headingSentences,
  phraseShare,
  similarity,
  termsHad,
  termsIn,
  tokenTerms,
} from './matching.ts';
import type { Search } from './search.ts';
import { passageWeights, sentenceWeights } from './weights.ts';

interface ScoredSentence {
  readonly sentence: Sentence;
  /** Compares it with the other sentences of its candidate. */
  readonly score: number;
}

/** Sentences that may answer, before the ranker has read them. */
export interface Candidate extends Place {
  readonly sentences: readonly ScoredSentence[];
  /** Its score without the ranker's. */
  readonly prior: number;
}

/** How many passages the words and the meaning each put forward, and how many of all those are looked at closely. */
const perRetriever = 50;
const closelyRead = 24;

function codesOf({ question }: Search): QuestionTerm[] {
  return question.terms.filter(({ keys, count }) => count > 0 && keys.some((key) => /\d/.test(key)));
}

/** Scores some sentences of a passage by all that is known without the ranker. `words` is their share of the best BM25. */
export function toCandidate(search: Search, place: Place, sentences: readonly Sentence[], words: number): Candidate {
  const { question, named } = search;
  const { source, passage } = place;
  const asked = tokenTerms(question);
  const naming = named.get(source);
  const [headings, own] = [termsIn(source, headingSentences(source, passage.sentences[0])), termsIn(source, sentences)];
  const name = naming?.isSure ? naming.terms : new Set<QuestionTerm>();
  const above = termsHad(question, headings).union(name);
  const matches = sentences.map((sentence, at) => ({
    sentence,
    had: termsHad(question, own.slice(at, at + 1)),
    meaning: similarity(search, source, 'sentences', sentence.position),
  }));
  const prior =
    passageWeights.words * words +
    passageWeights.meaning * similarity(search, source, 'passages', passage.position) +
    passageWeights.sentenceMeaning * Math.max(...matches.map(({ meaning }) => meaning)) +
    passageWeights.coverage * Math.max(...matches.map(({ had }) => coverage(asked, had, above))) +
    passageWeights.phrases * phraseShare(question, [...headings, ...own], name) +
    passageWeights.definition * definedShare(question, sentences, own) +
    passageWeights.codes * coverage(codesOf(search), above, ...matches.map(({ had }) => had)) +
    passageWeights.naming * (naming?.strength ?? 0) +
    passageWeights.language * Number(source.document.languages.includes(question.language ?? ''));
  const scored = matches.map(({ sentence, had, meaning }) => ({
    sentence,
    score:
      sentenceWeights.meaning * meaning +
      sentenceWeights.coverage * coverage(asked, had) +
      sentenceWeights.length * Math.log(Math.min(150, sentence.end - sentence.start)),
  }));
  return { source, passage, sentences: scored, prior };
}

/** The passages nearest to the question by words or by meaning, best first. */
export function findCandidates(search: Search, wanted: number): Candidate[] {
  const { question, scope, named, groups } = search;
  const limit = Math.max(perRetriever, wanted);
  const wordScores = scoreWords(scope, question.terms, named);
  const byWords = new BestPassages(limit);
  for (const [source, scores] of wordScores) {
    const boost = 1 + (named.get(source)?.strength ?? 0) / 2;
    for (let at = 0; at < scores.length; at++) {
      const score = (scores[at] ?? 0) * boost;
      if (score > 0 && score > byWords.floor) byWords.offer(source, at, score);
    }
  }
  const byMeaning = [...groups.values()].flatMap(({ sources, asked }) =>
    nearestPassages(sources, asked, limit, search.compared),
  );
  // Of the copies of one text, the last stays: that of the manual which the words prefer.
  const places = new Map([...byMeaning, ...byWords.best()].map((place) => [fingerprintOf(place), place]));

  const bm25Of = ({ source, passage }: Place): number => wordScores.get(source)?.[passage.position] ?? 0;
  // Where only a minor word is found anywhere, as in another language, the best of those passages is still a poor one.
  const whole = tokenTerms(question).reduce((sum, { rarity }) => sum + rarity, 0);
  const top = Math.max(whole / 2, ...places.values().map(bm25Of)) || 1;
  return [...places.values()]
    .map((place) => {
      const words = bm25Of(place) / top;
      const meaning = similarity(search, place.source, 'passages', place.passage.position);
      return { place, words, score: words + 2 * meaning + (named.get(place.source)?.strength ?? 0) / 2 };
    })
    .sort((one, other) => other.score - one.score)
    .slice(0, Math.max(closelyRead, wanted))
    .map(({ place, words }) => toCandidate(search, place, place.passage.sentences, words))
    .sort((one, other) => other.prior - one.prior);
}
