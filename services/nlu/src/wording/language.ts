import { isOrdinary, languages, type Language } from '@answergraph/domains';
import { lexiconOf } from './lexicon.ts';
import { writtenWords } from './words.ts';

const ownLetters: Readonly<Record<Language, RegExp>> = {
  pt: /[ãõçêô]|(^|\s)é\s/iu,
  es: /[¿¡]|\wñ|sí/iu,
  en: /\w['’](t|s|ll|ve|m)\b/iu,
};
const wordsJudged = 60;

/** How much of a text each language explains. A word counts for less if several share it, or if it may be a name. */
function scoresOf(text: string): number[] {
  const scores = languages.map((language): number => (ownLetters[language].test(text) ? 1 : 0));
  if (/[áéíóúâêôãõç]/iu.test(text)) scores[languages.indexOf('en')] = -1;
  for (const written of writtenWords(text).slice(0, wordsJudged)) {
    const key = lexiconOf('en').keyOf(written);
    const isTelling = languages.map((language) => lexiconOf(language).kindOf(key) !== undefined);
    const knows = languages.map((language, index) => isTelling[index] || isOrdinary(key, language));
    const share = (key.length === 1 ? 0.3 : isTelling.includes(true) ? 1.5 : 0.6) / knows.filter(Boolean).length;
    for (const [index, known] of knows.entries()) if (known) scores[index] = (scores[index] ?? 0) + share;
  }
  return scores;
}

/**
 * Which of the languages that we read a text is in; undefined when it has no word of any.
 * `beside` is the other side of the conversation, which settles a text as short as "no".
 */
export function languageOf(text: string, beside?: Language): Language | undefined {
  const scores = scoresOf(text).map((score, index) => score + (languages[index] === beside ? 2.5 : 0));
  const best = Math.max(...scores);
  return best <= 0 ? undefined : languages[scores.indexOf(best)];
}
