/** What each sign of an answer adds to a passage's score, in the ranker's unit, a logit. Each sign runs from 0 to 1. */
export const passageWeights = {
  /** BM25, as a share of the best passage's. */
  words: 1.5,
  /** The cosine of the passage, and that of its nearest sentence. */
  meaning: 2,
  sentenceMeaning: 3,
  /** The share of the question's words in its best sentence and its headings. */
  coverage: 3,
  phrases: 4,
  /** A sentence starts with the question's words and a colon. */
  definition: 3,
  /** The share of the question's codes and numbers that it has. The models take E14 for E41. */
  codes: 4,
  /** The question names its manual. */
  naming: 2,
  /** Its manual is in the question's language. */
  language: 4,
};

/** What makes a sentence the one that answers, within its passage. */
export const sentenceWeights = {
  meaning: 10,
  coverage: 4,
  /** Times the logarithm of its length: a few words that repeat the question tell nothing. */
  length: 1,
  ranker: 0.5,
};
