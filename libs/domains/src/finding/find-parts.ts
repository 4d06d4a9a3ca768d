import type { Match } from '../names/matches.ts';
import { possessives, variantWords } from '../names/words.ts';
import { yearOf } from '../years/year-phrase.ts';
import { confidence, type Part } from './part.ts';
import { readModel } from './read-model.ts';
import { readSeriesModel, readSibling } from './read-series.ts';
import { readBrand, readValue } from './read-value.ts';
import { readYears } from './read-years.ts';
import type { Scene } from './scene.ts';
import { rereadAroundYears } from './reread.ts';
import { isShortPrefix, readUnreadAfter, readUnreadBefore } from './unread.ts';

/** A name ends where the written word does, unless a year or another name is glued on: "palio2014", "gol1.0". */
function endsCleanly(scene: Scene, { to }: Pick<Match, 'to'>): boolean {
  const next = scene.tokens[to];
  // In Portuguese "pro meu filho" is "for my son".
  if (scene.key(to - 1) === 'pro' && possessives.has(scene.key(to)) && scene.language === 'pt') return false;
  if (next?.gap !== 'glued' || next.text === '+') return true;
  const isYear = next.key.length === 4 && yearOf(next) !== undefined;
  return isYear || scene.matchesAt(to).some((match) => match.key.length > 2 && !/^\d+$/.test(match.key));
}

function readName(scene: Scene, match: Match): Part | undefined {
  // After a model, "City" is its trim; elsewhere it is Honda's model.
  const isDescribing = scene.leadingParts(match.from).some(({ kind }) => kind === 'model');
  if (isDescribing) return readValue(scene, match) ?? readBrand(scene, match) ?? readModel(scene, match);
  // "Only the GT", said of a Mustang, is its trim too.
  const isNamesake = match.meanings.some(({ needsBrand }) => needsBrand) && scene.leadingParts(match.from).length === 0;
  const value = isNamesake && scene.named.some(({ kind }) => kind === 'model') ? readValue(scene, match) : undefined;
  if (value) return value;
  const brand = readBrand(scene, match);
  if (brand?.confidence === confidence.certain) return brand;
  return readModel(scene, match) ?? brand ?? readValue(scene, match);
}

function longest(parts: readonly (Part | undefined)[]): Part | undefined {
  return parts.reduce((best, part) => (part && part.to > (best?.to ?? 0) ? part : best), undefined);
}

function readAt(scene: Scene, at: number): Part | undefined {
  const startsCleanly = scene.tokens[at]?.gap !== 'glued' || scene.parts.at(-1)?.to === at;
  const matches = startsCleanly ? scene.matchesAt(at) : [];
  // A golf cart is no Golf.
  const [first] = matches;
  if (first && first.to > at + 1 && first.meanings.every(({ kind }) => kind === 'keyword')) return undefined;
  // In "Gr. Cherokee" the first word is no trim.
  const leadsModel = scene.matchesAt(at + 1).some(({ meanings }) => meanings.some(({ kind }) => kind === 'model'));
  const isTrimOnly = first?.to === at + 1 && first.meanings.every(({ kind }) => kind === 'attribute');
  if (
    isTrimOnly &&
    leadsModel &&
    isShortPrefix(scene, at) &&
    !scene.leadingParts(at).some(({ kind }) => kind === 'model')
  )
    return undefined;
  let named: Part | undefined;
  for (const match of matches) named ??= endsCleanly(scene, match) ? readName(scene, match) : undefined;
  const sibling = startsCleanly ? readSibling(scene, at) : undefined;
  const ownSibling = sibling && endsCleanly(scene, sibling) ? sibling : undefined;
  const known =
    named?.kind === 'model' && named.confidence > confidence.likely ? [named, ownSibling] : [ownSibling, named];
  const listed = longest(known);
  // A listed model followed by a word like "Pro" is left to be doubted, not made into a new one.
  const isListed = listed?.kind === 'model' && /\d/.test(listed.value) && scene.tokens[listed.to]?.gap !== 'glued';
  const unlisted = isListed ? [] : matches.map((match) => readSeriesModel(scene, match));
  return longest([listed, ...unlisted, readYears(scene, at)]) ?? readUnreadAfter(scene, at);
}

/** An unknown word that has the looks of a car's version, not of a name: "ED", "B15", "2.5i", "Wolfsburg edition". */
function isVersion(scene: Scene, model: Part, { domain, value, from, to }: Part): boolean {
  if (!scene.hasYears(domain) || scene.tokens[from]?.gap !== 'space' || variantWords.has(scene.key(from))) return false;
  // "Mégane 3" is a generation; "Tiggo 9" may be a model, as the Tiggo 7 is.
  const isModelToo = (digit: string): boolean => scene.names.meanings(model.value + digit, 'model').length > 0;
  if (/^[2-9]$/.test(value)) return !Array.from('23456789').some(isModelToo);
  return (
    /^(\p{L}{2,3}|\p{L}{1,2}\d\d?|\d\.\d\p{L}+)$/u.test(value) ||
    (scene.continues(to) && /^(edition|package|trim)$/.test(scene.key(to)))
  );
}

/** A name that runs on into a word we do not know, or into one other model, may be a longer name. */
function doubtLongerNames(scene: Scene): void {
  const { parts, tokens } = scene;
  const touches = (left: number, kind: Part['kind']): boolean => {
    const [first, second] = [parts[left], parts[left + 1]];
    if (!first || !second || first.to !== second.from || tokens[second.from]?.gap === 'bracket') return false;
    if (second.kind === 'unread' && isVersion(scene, first, second)) return false;
    const isJoined = kind === 'unread' || tokens[second.from]?.gap === 'space';
    return isJoined && [first.kind, second.kind].sort().join() === ['model', kind].sort().join();
  };
  for (const [index, part] of parts.entries()) {
    if (part.kind !== 'model') continue;
    const isInPair = (left: number): boolean =>
      touches(left, 'model') && !touches(left - 1, 'model') && !touches(left + 1, 'model');
    const isLonger = [index - 1, index].some((left) => touches(left, 'unread') || isInPair(left));
    if (isLonger) parts[index] = { ...part, confidence: confidence.doubtful };
  }
}

/** Reads a scene's text into its parts. */
export function findParts(scene: Scene): void {
  for (let at = 0; at < scene.tokens.length;) {
    const part = readAt(scene, at);
    if (part) {
      const before = readUnreadBefore(scene, part);
      if (before) scene.add(before);
      scene.add(part);
    }
    at = part?.to ?? at + 1;
  }
  rereadAroundYears(scene);
  doubtLongerNames(scene);
}
