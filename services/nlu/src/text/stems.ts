import { LRUCache } from 'lru-cache';
import snowball from 'snowball-stemmers';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const stemmers = new Map<string, LRUCache<string, string> | undefined>();
/** Anything longer is a key or a hash, not a word. */
const maxWordLength = 40;

function createStemmer(language: string): LRUCache<string, string> | undefined {
  const algorithm = languageNames.of(language)?.toLowerCase() ?? '';
  if (!snowball.algorithms().includes(algorithm)) return undefined;
  const stemmer = snowball.newStemmer(algorithm);
  return new LRUCache({ max: 20_000, memoMethod: (word) => stemmer.stem(word) });
}

/** The Snowball stem of a word in lower case; the word itself in a language without a stemmer. */
export function stemOf(word: string, language: string): string {
  if (word.length > maxWordLength || !/^[a-z]{2}$/.test(language)) return word;
  if (!stemmers.has(language)) stemmers.set(language, createStemmer(language));
  return stemmers.get(language)?.memo(word) || word;
}
