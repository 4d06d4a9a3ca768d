import { lexiconOf } from './lexicon.ts';
import { isLanguage, languages, wordsOf, type Language } from './words.ts';

const letters: Readonly<Record<Language, RegExp>> = {
  en: /w|th\b/i,
  pt: /[ãõçêô]|(?:^|\s)é\s/i,
  es: /[¿¡ñ]/i,
  it: /[èìòù]/i,
};

/**
 * General detectors confuse Portuguese and Spanish in five words, so the lexicon votes. `hint`, a detector's opinion,
 * settles a tie and names the languages that the lexicon lacks.
 */
export function languageOf(text: string, hint = ''): string {
  const words = wordsOf(text).filter((word) => !/\d/.test(word));
  const knowers = words.map((word) => languages.filter((language) => lexiconOf(language).knows(word)));
  const known = (language: Language): Language[][] => knowers.filter((all) => all.includes(language));
  const scoreOf = (language: Language): number =>
    known(language).reduce((sum, all) => sum + 1 / all.length, 0) +
    (letters[language].test(text) ? (language === 'en' ? 0.1 : 1) : 0) +
    (language === hint ? 0.2 : 0) -
    // Other languages borrow English words, and seldom the other way round.
    (language === 'en' && knowers.some((all) => all.length > 0 && !all.includes('en')) ? 0.15 : 0);
  const best = languages.reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one));
  return hint && !isLanguage(hint) && known(best).length * 2 < words.length ? hint : best;
}
