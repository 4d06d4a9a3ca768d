import { endOfWord, textOf } from '../names/tokens.ts';
import { attributeWords, isHarmless, isOrdinary, variantWords, wordSet } from '../names/words.ts';
import { confidence, type Part } from './part.ts';
import { isOtherNumber } from './read-years.ts';
import type { Scene } from './scene.ts';

const prefixes = wordSet('grand gran grande super mini');
const shortPrefixes = wordSet('g gr gd grd');

/** Motorola's and Samsung's codes only repeat the name before them: "Moto G8 XT2045". */
const phoneCode = /^(xt\d{4}|sm-?[a-z]\d{3})/i;

function unread(scene: Scene, from: number, to: number, domain: string): Part {
  return { kind: 'unread', domain, value: textOf(scene.tokens, from, to), from, to, confidence: confidence.doubtful };
}

/** "Grand" cut short, whose dot ends no sentence. */
export function isShortPrefix(scene: Scene, at: number): boolean {
  const isWord = shortPrefixes.has(scene.key(at)) && scene.tokens[at]?.gap !== 'glued';
  return isWord && /^\.? ?$/.test(scene.tokens[at + 1]?.before ?? '');
}

function isStrange(scene: Scene, from: number, to: number): boolean {
  const words = scene.tokens.slice(from, to);
  if (words[0]?.isNumber) return !isOtherNumber(scene, from, from + 1) && !isOtherNumber(scene, from, to);
  return words.some(({ key, isNumber }) => isNumber || !isHarmless(key));
}

/** A word that goes on with a description and is no everyday word: "Corolla Fielder", "2015 Zephyr". */
export function readUnreadAfter(scene: Scene, at: number): Part | undefined {
  const leading = scene.leadingParts(at);
  const [previous] = leading;
  const token = scene.tokens[at];
  if (!previous || !token || !scene.continues(at) || token.before === "'" || token.before === '’') return undefined;
  if (previous.to !== at && !attributeWords.has(scene.key(at - 1))) return undefined;
  if (leading.filter(({ kind }) => kind === 'unread').length >= 3) return undefined;
  if (leading.every(({ kind }) => kind === 'attribute' || kind === 'unread')) return undefined;
  const to = endOfWord(scene.tokens, at);
  if (token.text === '+' && token.gap !== 'glued') return undefined;
  if (previous.kind === 'model' && phoneCode.test(textOf(scene.tokens, at, to))) return undefined;
  const mayLengthen = previous.kind === 'model' && previous.to === at;
  const isVariant =
    variantWords.has(token.key) &&
    (!isOrdinary(token.key, scene.language) ||
      !scene.continues(to) ||
      scene.standsOut(at) ||
      scene.tokens[to]?.isNumber === true);
  const isLetter = token.key.length === 1 && !token.isNumber && !scene.continues(to);
  // One who writes "Envy 6055" with a capital would give one to the rest of the name too.
  const isProse =
    mayLengthen &&
    scene.standsOut(previous.from) &&
    /^\p{Ll}{4,}$/u.test(token.text) &&
    scene.continues(to) &&
    isOrdinary(scene.key(to), scene.language);
  if (isProse && !isVariant) return undefined;
  const isUnread = (mayLengthen && (isVariant || isLetter || token.gap === 'glued')) || isStrange(scene, at, to);
  return isUnread ? unread(scene, at, to, previous.domain) : undefined;
}

/** The word before a part, if it may change what is meant: "Grand Palio", or an unknown model in "Zephyr 2015". */
export function readUnreadBefore(scene: Scene, part: Part): Part | undefined {
  const taken = scene.parts.at(-1)?.to ?? 0;
  if (part.kind === 'model') {
    const isPrefixed =
      part.from > taken && (isShortPrefix(scene, part.from - 1) || prefixes.has(scene.wordBefore(part.from)));
    return isPrefixed ? unread(scene, part.from - 1, part.from, part.domain) : undefined;
  }
  if (part.kind !== 'year' && part.kind !== 'attribute') return undefined;
  // In "a 2015 Escape" the year has its model.
  if (
    scene.continues(part.to) &&
    scene.matchesAt(part.to).some(({ meanings }) => meanings.some(({ kind }) => kind === 'model' || kind === 'brand'))
  )
    return undefined;
  let to = part.from;
  while (to > taken && to > part.from - 2 && scene.continues(to) && scene.skipFillers(to - 1) >= to) to--;
  if (to <= taken || !scene.continues(to)) return undefined;
  let from = to - 1;
  while (from > taken && endOfWord(scene.tokens, from - 1) > from) from--;
  const isKeyword = scene.matchesAt(from).some(({ meanings }) => meanings.some(({ kind }) => kind === 'keyword'));
  return !isKeyword && isStrange(scene, from, to) ? unread(scene, from, to, part.domain) : undefined;
}
