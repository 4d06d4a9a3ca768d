import type { Match } from '../names/matches.ts';
import type { Meaning } from '../names/name-index.ts';
import {
  attributeWords,
  introduces,
  isAlsoWord,
  isOrdinary,
  modelWords,
  possessives,
  wordSet,
} from '../names/words.ts';
import { linkBetween } from './links.ts';
import { confidence, type Part } from './part.ts';
import { isOtherNumber } from './read-years.ts';
import type { Scene } from './scene.ts';

/** A number after one of these is a version, not an engine. */
const versioned = wordSet('usb bluetooth android ios hdmi wifi nota rating');
const eitherWay = wordSet('ou or e y and quanto como tanto');
const indefinite = wordSet('a an um uma un una brand');

function isBeforeModel(scene: Scene, at: number, test: (meaning: Meaning) => boolean): boolean {
  const isModel = (meaning: Meaning): boolean => meaning.kind === 'model' && test(meaning);
  return scene.continues(at) && scene.matchesAt(at).some(({ meanings }) => meanings.some(isModel));
}

export function readBrand(scene: Scene, { from, to, key, meanings }: Match): Part | undefined {
  const brands = meanings.filter(({ kind }) => kind === 'brand');
  const isOwn = (brand: Meaning) => (model: Meaning) => model.brand === brand.value && model.domain === brand.domain;
  const leading = brands.find((brand) => isBeforeModel(scene, scene.skipFillers(to), isOwn(brand)));
  const brand = leading ?? brands.find(({ domain }) => scene.topics.has(domain)) ?? brands[0];
  if (!brand) return undefined;
  if (!leading && (isAlsoWord(key) || key.length <= 2 || key !== scene.keys.slice(from, to).join(''))) {
    const isMarked = scene.standsOut(from) || !isOrdinary(key, scene.language);
    if (!isMarked || !scene.mayBeAbout(brand.domain)) return undefined;
  }
  return { ...brand, kind: 'brand', from, to, confidence: leading ? confidence.certain : confidence.clear };
}

/** "Novo Uno" and "New Fiesta" are generations; "my new Fiesta" is not. */
function isNewGeneration(scene: Scene, { from, to }: Match, { domain }: Meaning): boolean {
  const opener = scene.wordBefore(from);
  const isDescriptive = possessives.has(opener) || (scene.language === 'en' && indefinite.has(opener));
  return !isDescriptive && isBeforeModel(scene, to, (model) => model.domain === domain);
}

/** The value of an attribute. One that may be a word or a code counts only within an item's description. */
export function readValue(scene: Scene, match: Match): Part | undefined {
  const { from, to, key } = match;
  const values = match.meanings.filter(({ kind, domain }) => kind === 'attribute' && scene.mayBeAbout(domain));
  if (values.length === 0) return undefined;
  const leading = scene.leadingParts(from);
  const value = values.find(({ domain }) => domain === (leading[0] ?? scene.named[0])?.domain) ?? values[0];
  if (!value || (leading[0] && leading[0].domain !== value.domain)) return undefined;
  const part: Part = { ...value, kind: 'attribute', from, to, confidence: confidence.clear };
  if (value.group === 'launch') return isNewGeneration(scene, match, value) ? part : undefined;
  const opener = scene.wordBefore(from);
  if (scene.tokens[from]?.isNumber && (isOtherNumber(scene, from, to) || versioned.has(opener))) return undefined;

  const words = scene.tokens.slice(from, to);
  // "A 3 inch lift" holds no A3, and "la 4x4 sí" no Si.
  if (words[0]?.key === 'a' && words[1]?.gap === 'space') return undefined;
  if (key === 'si' && scene.language === 'es' && !(leading[0]?.kind === 'model' && words[0]?.text === 'Si'))
    return undefined;
  if (/^\d+$/.test(key) && leading.length === 0 && scene.hasYears(value.domain)) return undefined;
  const isMended = words.some((word, index) => word.key !== scene.keys[from + index]);
  const isEveryday = words.every((word) => isOrdinary(word.key, scene.language));
  const isDistinct =
    !isEveryday && !isAlsoWord(key) && !isMended && (key.length > 3 || /^\d\.\d|^\d+v$|^v\d|x\d/.test(key));
  const isKnownTopic = scene.topics.has(value.domain) || scene.named.some(({ domain }) => domain === value.domain);
  if (isDistinct && value.attribute !== 'equipment') return part;

  const isAnnounced = attributeWords.has(opener) || attributeWords.has(scene.key(to)) || modelWords.has(opener);
  const previous = scene.parts.at(-1);
  const link = previous && linkBetween(scene, previous.to, from);
  const isAlternative = link === 'list' && previous?.attribute === value.attribute;
  if (isEveryday && words.length === 1) {
    // "Gol 2012 se for 1.6" holds no SE, and "a Civic, right?" no side.
    const endsDescription = !scene.continues(to) || scene.tokens[to]?.isNumber || scene.matchesAt(to).length > 0;
    const isMarked = scene.standsOut(from) || (endsDescription && key.length > 1) || isAnnounced;
    return isMarked && (leading.length > 0 || isAlternative || (isAnnounced && key.length > 3)) ? part : undefined;
  }
  if (leading.length > 0 || isAlternative || (link !== undefined && key.length > 1 && !isMended)) return part;
  // "Só sem ar" is about the car that was named, but "com ou sem ar" narrows nothing.
  const isPhrase = value.attribute === 'equipment' || value.group === 'style';
  if (isPhrase)
    return isKnownTopic &&
      !(opener === 'o' && scene.language === 'es') &&
      ![from - 1, to].some((at) => eitherWay.has(scene.tokens[at]?.text.toLowerCase() ?? ''))
      ? part
      : undefined;
  if (isMended) return undefined;
  const isCapitalCode = !isEveryday && /^\p{Lu}{2}/u.test(words[0]?.text ?? '');
  const isNamed =
    isAnnounced || (isKnownTopic && (scene.standsOut(from) || introduces(opener, scene.language) || isCapitalCode));
  return isNamed && key.length > 1 ? { ...part, confidence: confidence.likely } : undefined;
}
