import { readDataLines } from '../built-in/data-files.ts';
import { nameKey, type Token } from './tokens.ts';

export const languages = ['pt', 'es', 'en'] as const;
export type Language = (typeof languages)[number];

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

function readWords(name: string): ReadonlySet<string> {
  return new Set(readDataLines(`words/${name}.txt`).flatMap((line) => line.split(' ').map(nameKey)));
}

const ordinaryWords = { pt: readWords('pt'), es: readWords('es'), en: readWords('en') };
const namesThatAreWords = readWords('names-that-are-words');
const inflection = /^.{3,}(mente|[aei]ndo|cao|coes|cion|ciones|tion|ing|ed|ly|[aei]mos|[ae]ram|aria|eria|ei|ou)$/;

/** A word of everyday shop talk, in the given language or in any. */
export function isOrdinary(key: string, language?: Language): boolean {
  if (language === undefined) return languages.some((each) => isOrdinary(key, each));
  const words = ordinaryWords[language];
  return words.has(key) || (key.length > 3 && key.endsWith('s') && words.has(key.slice(0, -1)));
}

/** Beside a name, such a word is not taken for a part of it. */
export function isHarmless(key: string): boolean {
  return isOrdinary(key) || inflection.test(key);
}

/** A name that may as well be a word: Focus, Soul, Titanium. */
export function isAlsoWord(key: string): boolean {
  return namesThatAreWords.has(key) || languages.some((language) => ordinaryWords[language].has(key));
}

/** The language whose everyday words the tokens use most; undefined if they use none. */
export function guessLanguage(tokens: readonly Token[]): Language | undefined {
  const counts = languages.map(
    (language) => tokens.filter(({ key }) => key.length > 1 && ordinaryWords[language].has(key)).length,
  );
  const most = Math.max(...counts);
  return most === 0 ? undefined : languages[counts.indexOf(most)];
}

export const possessives = wordSet('meu minha meus minhas seu sua nosso nossa mi mis tu su my our your his her');

const articles = {
  pt: wordSet('o a os as um uma no na nos nas do da dos das ao pro pra para p num numa em pelo nesse'),
  es: wordSet('el la los las un una al del para en'),
  en: wordSet('the a an for'),
};

/** Whether a name may be expected after this word. */
export function introduces(key: string, language: Language | undefined): boolean {
  return possessives.has(key) || (language ? [language] : languages).some((each) => articles[each].has(key));
}

export const conjunctions = wordSet('e ou y o u and or nem ni nor');

export const yearWords = wordSet('ano anos year years yr my fab fabricacao');
export const modelWords = wordSet('modelo modelos mod model models');

/** Words that announce the value of an attribute. */
export const attributeWords = wordSet(`
  versao versoes version versiones trim trims edition edicao edicion package motor motores motorizacao engine engines
  lado side cambio caja transmission body carroceria linha`);

/** Words that may stand between the parts of one item's description. */
export const fillers = new Set([
  ...yearWords,
  ...modelWords,
  ...attributeWords,
  ...wordSet('de do da del com con with w the of marca brand'),
]);

/** Words that make another model of a name: Corolla Cross, iPhone 13 mini. */
export const variantWords = wordSet(`
  plus pro max mini ultra lite cross sport air fe xl neo prime power play go edge note fold flip classic van connect
  grand gran super active tourer country city life one`);

/** A number before one of these is a measure. */
export const units = wordSet(`
  km kms k mil mi miles milhas millas quilometros kilometros mm cm m mt mts metros meters ft feet inch inches pol
  polegadas pulgadas kg g gr gramas lb lbs oz ml w watts watt v volts volt ah amp amps amperes mah hz ghz rpm psi
  bar cv hp lm lumens lumenes gb tb mb giga gigas mp dpi reais real pesos dollars dolares bucks euros usd conto
  unidades unidade units pecas piezas pieces pcs pack pares pairs paginas pages folhas hojas sheets copias dias days
  meses months semanas weeks horas hours hs h hrs minutos minutes vezes veces times cuotas parcelas furos dentes
  dientes teeth estrias graus lug lugs percent`);
