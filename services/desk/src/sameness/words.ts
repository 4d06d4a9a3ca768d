import { LRUCache } from 'lru-cache';
import snowball from 'snowball-stemmers';

/** In the order of the lexicon's columns. */
export const languages = ['en', 'pt', 'es', 'it'] as const;
export type Language = (typeof languages)[number];

export function isLanguage(code: string): code is Language {
  return (languages as readonly string[]).includes(code);
}

/** Lower case, without accents, as people type. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Words in lower case. "1.5" and "HB20" stay whole, "220v" and "windproof" are parted, and a sign stays on its number. */
export function wordsOf(text: string): string[] {
  const pattern = /(?:(?<![\p{L}\d])-)?\d+(?:[.,/]\d+)*|\p{L}[\p{L}\p{M}\d]*(?:(?<=\d)\+)?/gu;
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=\p{L}{3})proof/gu, ' proof')
      .match(pattern) ?? []
  );
}

/** The same for texts that differ only in case, accents and punctuation. */
export function plainText(text: string): string {
  return fold(wordsOf(text).join(' ') || text.trim());
}

const algorithms = { en: 'english', pt: 'portuguese', es: 'spanish', it: 'italian' } as const;
const stemmers = new Map(
  languages.map((language) => {
    const stemmer = snowball.newStemmer(algorithms[language]);
    // Spanish changes the vowel of many stems: moler, muele.
    const vowels = (stem: string): string =>
      language === 'es' ? stem.replace(/(?<![qg])ue(?=[^aeiou]+$)/, 'o').replace(/ie(?=[^aeiou]+$)/, 'e') : stem;
    const memoMethod = (word: string): string => vowels(stemmer.stem(fold(word)));
    return [language, new LRUCache<string, string>({ max: 20_000, memoMethod })];
  }),
);

export function stemOf(word: string, language: Language): string {
  return stemmers.get(language)?.memo(word) || word;
}
