import { matchesAt, type Match } from '../names/matches.ts';
import { endOfWord, nameKey, textOf, tokenize } from '../names/tokens.ts';
import { introduces, isAlsoWord, isOrdinary, variantWords } from '../names/words.ts';
import { yearOf } from '../years/year-phrase.ts';
import { linkBetween } from './links.ts';
import { confidence, type Part } from './part.ts';
import { isOtherNumber } from './read-years.ts';
import type { Scene } from './scene.ts';

/** A model that is not listed but is named by its series and a code, as "DeskJet 2899" is. It stays itself. */
export function readSeriesModel(scene: Scene, match: Match): Part | undefined {
  const series = match.meanings.find(({ kind }) => kind === 'series');
  if (!series || !scene.continues(match.to)) return undefined;
  if (isAlsoWord(match.key) && !scene.topics.has(series.domain)) return undefined;
  // A near miss before a year is a mistyped car: "Pima 2015" is no PIXMA.
  const isMended = scene.key(match.from) !== scene.keys[match.from];
  if (isMended && scene.key(match.to).length === 4 && yearOf(scene.tokens[match.to]) !== undefined) return undefined;
  let to = endOfWord(scene.tokens, match.to);
  const code = textOf(scene.tokens, match.to, to).replace(/(?<=^|-)\p{L}+/gu, (letters) => letters.toUpperCase());
  if (!/\d/.test(code) || isOtherNumber(scene, match.to, to)) return undefined;
  const isMeasure = scene
    .matchesAt(match.to)
    .some((value) => value.to === to && value.meanings[0]?.kind === 'attribute');
  if (isMeasure || /\d(gb|tb)$/i.test(code)) return undefined;
  // A store's list may have added the model by its code alone.
  const listed = scene.names
    .meanings(code, 'model', series.domain)
    .find(({ brand, value }) => brand === series.brand && /^\p{L}/u.test(code) && nameKey(value) === nameKey(code));
  if (listed) return { ...listed, kind: 'model', from: match.from, to, confidence: confidence.likely };
  const words = [series.value, code];
  for (; scene.continues(to) && variantWords.has(scene.key(to)); to++) {
    words.push(scene.key(to).replace(/^./, (letter) => letter.toUpperCase()));
  }
  return { ...series, kind: 'model', value: words.join(' '), from: match.from, to, confidence: confidence.likely };
}

/** A model named by what sets it apart from one named before: "iPhone 13 or 14", "only the Pro Max". */
export function readSibling(scene: Scene, at: number): Part | undefined {
  const token = scene.tokens[at];
  const previous = scene.parts.at(-1);
  const isListed = previous?.kind === 'model' && linkBetween(scene, previous.to, at) === 'list';
  const isIntroduced = introduces(scene.wordBefore(at), scene.language) || /^fits?$/.test(scene.wordBefore(at));
  const isVariant = token?.isNumber && scene.continues(at + 1) && variantWords.has(scene.key(at + 1));
  if (!token || !(isListed || isIntroduced || isVariant)) return undefined;
  if (isOrdinary(token.key) && !variantWords.has(token.key) && scene.tokens[at + 1]?.gap !== 'glued') return undefined;
  // In Portuguese "pro" is also "for the".
  if (token.key === 'pro' && scene.language === 'pt' && !isIntroduced && scene.key(at + 1) !== 'max') return undefined;

  for (const model of scene.named.filter(({ kind }) => kind === 'model')) {
    if (token.isNumber && token.key.length !== 3 && scene.hasYears(model.domain)) continue;
    const words = tokenize(model.value).map(({ key }) => key);
    for (let kept = words.length; kept > 0; kept--) {
      const [match] = matchesAt(scene.names, scene.tokens, scene.keys, at, words.slice(0, kept).join(''));
      const sibling = match?.meanings.find(
        ({ kind, domain, brand }) => kind === 'model' && domain === model.domain && brand === (model.brand ?? brand),
      );
      if (!match || !sibling || (token.isNumber && isOtherNumber(scene, at, match.to))) continue;
      const sure = sibling.lacks === 'letters' ? confidence.doubtful : confidence.likely;
      return { ...sibling, kind: 'model', brand: model.brand, from: at, to: match.to, confidence: sure };
    }
  }
  return undefined;
}
