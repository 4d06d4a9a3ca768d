import { languages, type Language } from './language.ts';

/** General detectors misread questions as short as "serve no Gol?", whose few words are nearly always among these. */
const cueWords: Readonly<Record<Language, string>> = {
  en: `does do will would can is it this these that fit fits work works compatible with my the for on in have an
    year hi hello thanks please what about and or`,
  pt: `serve servem serviria cabe cabem encaixa funciona compatível compativel dá da certo no na nos num numa do meu minha
    em com para pra pro o os um uma esse essa este esta isso ele ela tenho ano olá ola oi bom boa dia tarde noite
    obrigado obrigada é e ou posso usar vai de se aplica`,
  es: `sirve sirven serviría queda quedan cabe encaja funciona compatible vale va le el la los al un una mi en con para este
    esta esto ese es tengo año hola buenas buenos buen dia tardes gracias y o del de puedo usar se anda aplica`,
  it: `va bene compatibile adatto adatta monta montare funziona sulla sul su per con la il una un mia mio questo questa
    ho anno ciao salve buongiorno buonasera grazie è e o del della di posso si alla al`,
};

const languagesByWord = Map.groupBy(
  languages.flatMap((language) => cueWords[language].split(/\s+/).map((word) => ({ word, language }))),
  ({ word }) => word,
);

/** The language with the most cue words; `preferred` among equals, and when there are none. */
export function languageOfQuestion(question: string, preferred: Language): Language {
  const scores = { en: 0, pt: 0, es: question.includes('¿') ? 2 : 0, it: 0 };
  for (const word of question.toLowerCase().match(/\p{L}+/gu) ?? []) {
    for (const { language } of languagesByWord.get(word) ?? []) scores[language]++;
  }
  return languages.reduce((best, language) => (scores[language] > scores[best] ? language : best), preferred);
}
