import { setImmediate } from 'node:timers/promises';
import {
  TextServiceService,
  type TextToTokenize,
  type TokenizedText,
  type TokenizeTextsResponse,
  type Word,
} from '@answergraph/contracts/nlu/v1/text';
import { checkCount, checkQuestion, Fault, implement } from '@answergraph/service';
import { isEnglishWord } from './english.ts';
import { detectLanguage } from './language.ts';
import { cutToLength, splitSentences } from './sentences.ts';
import { tokenize } from './tokens.ts';

const maxCharacters = 200_000;
const maxLanguages = 100;
/** A question in the same process waits for a slice at each of its dozens of steps. */
const sliceMillis = 0.2;

function checkTotalLength(texts: readonly string[]): void {
  const length = texts.reduce((sum, text) => sum + text.length + 1, 0);
  if (length <= maxCharacters) return;
  throw new Fault('REQUEST_TOO_LARGE', `The texts have ${length} characters; the limit is ${maxCharacters}.`);
}

/** Await the result between steps of long work: once a slice is used up, it lets waiting calls pass. */
function slices(signal: AbortSignal): () => Promise<void> {
  let started = performance.now();
  return async () => {
    if (performance.now() - started < sliceMillis) return;
    await setImmediate();
    signal.throwIfAborted();
    started = performance.now();
  };
}

async function tokenizeTexts(given: readonly TextToTokenize[], signal: AbortSignal): Promise<TokenizeTextsResponse> {
  const pause = slices(signal);
  const words: Word[] = [];
  const places = new Map<string, number>();
  const texts: TokenizedText[] = [];
  for (const { text: whole, language, oneSentence } of given) {
    const tokenized: TokenizedText = { sentences: [], tokens: [] };
    const sentences = oneSentence ? cutToLength(whole, { start: 0, end: whole.length }) : splitSentences(whole);
    for (const sentence of sentences) {
      const tokens = tokenize(whole.slice(sentence.start, sentence.end), language);
      tokenized.sentences.push(sentence.start, sentence.end, tokens.length);
      for (const { text, lemma, type, stem, start } of tokens) {
        const key = `${text} ${lemma} ${type}`;
        if (!places.has(key)) places.set(key, words.push({ text, lemma, type, stem }) - 1);
        tokenized.tokens.push(places.get(key) ?? 0, start);
      }
      await pause();
    }
    texts.push(tokenized);
  }
  return { words, texts };
}

export const textRpc = implement(TextServiceService, {
  async tokenizeQuestion({ text, languages }) {
    checkQuestion(text, ['text']);
    const readings = checkCount(languages, maxLanguages, ['languages']).map((language) => ({
      tokens: tokenize(text, language).map((word) => ({
        word,
        start: word.start,
        inDictionary: language === 'en' && isEnglishWord(word.text),
      })),
    }));
    return { language: (await detectLanguage(text)) ?? '', readings };
  },

  async detectLanguages({ texts }, { signal }) {
    checkTotalLength(texts);
    const pause = slices(signal);
    const languages: string[] = [];
    for (const text of texts) {
      languages.push((await detectLanguage(text)) ?? '');
      await pause();
    }
    return { languages };
  },

  tokenizeTexts({ texts }, { signal }) {
    checkTotalLength(texts.map(({ text }) => text));
    return tokenizeTexts(texts, signal);
  },
});
