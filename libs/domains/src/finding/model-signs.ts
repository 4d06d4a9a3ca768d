import type { Match } from '../names/matches.ts';
import type { Meaning } from '../names/name-index.ts';
import { introduces, isAlsoWord, isOrdinary, modelWords, possessives, wordSet, yearWords } from '../names/words.ts';
import { yearOf } from '../years/year-phrase.ts';
import { linkBetween } from './links.ts';
import { confidence, type Part } from './part.ts';
import { isOtherNumber, yearsAt } from './read-years.ts';
import type { Scene } from './scene.ts';

/** What speaks for a name being a model here. */
interface Signs {
  /** A year of its own stands beside it. */
  readonly dated: boolean;
  /** That year has four digits. */
  readonly hasFullYear: boolean;
  /** "my", "the" or "no" leads up to it, or it goes on with a list of models. */
  readonly introduced: boolean;
  /** The context or the text before names it or its brand. */
  readonly expected: boolean;
}

/** Names that are, in one language, words that often stand beside a year: "fit 2015", "tengo uno 2015". */
const grammarWords = {
  en: wordSet('fit up is one go will van note mini i e'),
  es: wordSet('uno una es van e'),
  pt: wordSet('e van'),
};
/** Rims, bulbs and threads: R15, H1, M6. */
const partCode = /^[rhtm]\d\d?$/;
const auxiliaries = wordSet('will would does do did should can could if');

function hasYearAfter(scene: Scene, { from, to }: Match, expected: boolean): boolean {
  let at = scene.skipFillers(to);
  for (let skipped = 0; skipped < 3 && !yearsAt(scene, at); skipped++) {
    const value = scene.matchesAt(at).find(({ meanings }) => meanings.some(({ kind }) => kind === 'attribute'));
    if (!value || !scene.continues(at)) return false;
    at = scene.skipFillers(value.to);
  }
  const years = yearsAt(scene, at);
  const isParted = scene.tokens.slice(to, at + 1).some(({ gap, before }) => gap === 'stop' && before.trim() !== '!');
  // "Uno 94" opens a question under a Fiat's part.
  const isName = !isOrdinary(scene.key(to - 1), scene.language) || (from === 0 && expected);
  return years !== undefined && !isParted && (!years.isShort || isName);
}

export function signsOf(scene: Scene, match: Match, meaning: Meaning, leading: readonly Part[]): Signs {
  const ownYear = leading[0]?.kind === 'year' && !leading.some(({ kind }) => kind === 'model') ? leading[0] : undefined;
  const previous = scene.parts.at(-1);
  const isListed =
    previous !== undefined &&
    linkBetween(scene, previous.to, match.from) === 'list' &&
    scene.named[0]?.domain === meaning.domain;
  const opener = scene.wordBefore(ownYear?.from ?? match.from);
  const expected = scene.named.some(({ domain, brand }) => domain === meaning.domain && brand === meaning.brand);
  return {
    dated: scene.hasYears(meaning.domain) && (ownYear?.to === match.from || hasYearAfter(scene, match, expected)),
    hasFullYear: [match.from - 1, match.to].some(
      (at) => scene.key(at).length === 4 && yearOf(scene.tokens[at]) !== undefined,
    ),
    introduced: isListed || introduces(opener, scene.language) || modelWords.has(opener),
    expected,
  };
}

function trustNumber(scene: Scene, match: Match, meaning: Meaning, { dated, introduced, expected }: Signs): boolean {
  if (match.key.length < 3 || isOtherNumber(scene, match.from, match.to)) return false;
  if (scene.hasYears(meaning.domain) && yearOf(scene.tokens[match.from]) !== undefined) {
    // "2008 ano 2019" and "2008 Griffe 2017" name a Peugeot.
    const between = yearWords.has(scene.key(match.to))
      ? match.to + 1
      : scene.matchesAt(match.to).find(({ meanings }) => meanings.some(({ attribute }) => attribute === 'trim'))?.to;
    return (
      dated &&
      between !== undefined &&
      scene.leadingParts(match.from).length === 0 &&
      Number(scene.key(between)) > Number(match.key) + 1
    );
  }
  const opens = introduced || scene.tokens[match.from]?.gap === 'stop';
  return (dated && (opens || expected)) || (introduced && expected);
}

function trustGrammarWord(scene: Scene, { from }: Match, signs: Signs, leading: readonly Part[]): boolean {
  const start = leading[0]?.kind === 'year' ? leading[0].from : from;
  if (scene.standsOut(from)) return signs.introduced;
  if (start === 0 && signs.dated && signs.expected && scene.language !== 'en') return true;
  const opener = scene.wordBefore(start);
  if (scene.language !== 'en') return signs.dated && opener !== 'para' && introduces(opener, scene.language);
  return possessives.has(opener) && signs.dated && !auxiliaries.has(scene.key(start - 2));
}

/** Undefined where the name is more likely a word, a code or a number than the model. */
export function trust(scene: Scene, match: Match, meaning: Meaning, leading: readonly Part[]): number | undefined {
  const signs = signsOf(scene, match, meaning, leading);
  const { dated, introduced, expected } = signs;
  const { key, from, to } = match;
  const likelyIf = (holds: boolean): number | undefined => (holds ? confidence.likely : undefined);
  // A model in Mexico, and everywhere else a name for the brand.
  if (key === 'chevy') return likelyIf(scene.language === 'es' && (dated || introduced));
  if (key === 'up' && scene.wordBefore(from) === 'pick') return undefined;
  if (key === 'bolt' && /^(up|on|right)$/.test(scene.key(to))) return undefined;
  // Where a Mustang is spoken of, "the 2015 GT" is its trim.
  const isTrim = key.length <= 2 && match.meanings.some(({ attribute }) => attribute === 'trim');
  if (isTrim && scene.named.some(({ kind, value }) => kind === 'model' && value !== meaning.value)) return undefined;
  if (meaning.needsBrand && !expected) return undefined;
  if (/^[\d.]+$/.test(key)) return likelyIf(trustNumber(scene, match, meaning, signs));
  const isAlone = from === 0 && to === scene.tokens.length;
  if (grammarWords[scene.language ?? 'pt'].has(key) && scene.tokens.length > 2) {
    return likelyIf(trustGrammarWord(scene, match, signs, leading));
  }
  const words = scene.tokens.slice(from, to);
  const isWord = isAlsoWord(key) || (words.length > 1 && words.every((word) => isOrdinary(word.key)));
  const isCode = key.length <= 2 || (/\d/.test(key) && key.replace(/[\d.]/g, '').length <= 1);
  if (!isWord && !isCode) return confidence.clear;
  const beginsWithWord = words[1]?.gap === 'space' && words[1].isNumber && isOrdinary(scene.key(from));
  if (beginsWithWord) return likelyIf(introduces(scene.wordBefore(from), scene.language) && (dated || expected));
  if (key.length === 1 || (partCode.test(key) && scene.hasYears(meaning.domain) && !expected && !signs.hasFullYear))
    return undefined;
  if (dated) return confidence.clear;
  if (!scene.mayBeAbout(meaning.domain)) return undefined;
  if (!isWord) return likelyIf(introduced || expected || isAlone || scene.topics.has(meaning.domain));
  const isEveryday = isOrdinary(key, scene.language);
  if (isEveryday) return likelyIf((introduced && scene.standsOut(from)) || isAlone);
  return likelyIf(introduced || expected || isAlone);
}
