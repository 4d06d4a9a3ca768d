import { endOfWord } from '../names/tokens.ts';
import { introduces, isAlsoWord, modelWords, units, wordSet, yearWords } from '../names/words.ts';
import { yearOf, yearPhraseAt, type YearPhrase } from '../years/year-phrase.ts';
import { linkBetween } from './links.ts';
import { confidence, type Part } from './part.ts';
import type { Scene } from './scene.ts';

/** A number after one of these is a code, a price or a size. */
const numberLabels = wordSet(`
  codigo cod code ref referencia reference part pn sku oem numero number num nro n cep zip cp postal pedido order
  item lote serial serie anuncio listing aro rin size tamanho talla medida km kilometraje quilometragem mileage
  preco precio price valor custa cuesta costs paguei pague paid usd por rua calle tel fone apto final`);
const timeWords = wordSet('em en in');
const madeWords = wordSet('fabricado fabricada fabricados made built manufactured serve sirve servem cabe funciona');

/** Whether the number that stands from `from` up to `to` is a price, a measure, a date or a piece of a code. */
export function isOtherNumber(scene: Scene, from: number, to: number): boolean {
  const [first, next] = [scene.tokens[from], scene.tokens[to]];
  if (/[$€£#]\s*$/.test(first?.before ?? '') || /^(\s?[%€°]|["”]|'')/.test(next?.before ?? scene.tail)) return true;
  // Outside English, "mi" is a word or a Volkswagen's trim.
  const isUnit = next && units.has(next.key) && (next.key !== 'mi' || scene.language === 'en');
  if (next && scene.continues(to) && (isUnit || /^(x|anos|years)$/.test(next.key))) {
    // "2019 X" is a year and a trim, where "12x" is a count.
    const isSpan =
      next.key === 'x'
        ? scene.key(to - 1).length === 4 && next.gap === 'space' && !scene.tokens[to + 1]?.isNumber
        : /^(anos|years)$/.test(next.key) && (scene.key(to - 1).length === 4 || to > from + 1);
    const beginsName = scene.matchesAt(to).some((match) => match.to > to + 1);
    if (!isSpan && !beginsName) return true;
  }
  const isChained = (at: number, other: number): boolean =>
    /^[-./,:]$/.test(scene.tokens[at]?.before ?? '') &&
    /^\d+$/.test(scene.key(other)) &&
    scene.matchesAt(other).length === 0 &&
    (yearOf(scene.tokens[other]) === undefined || scene.key(other).length !== scene.key(from).length);
  // The second number of a tyre's size: 205/65.
  if (first?.before === '/' && /^\d\d5$/.test(scene.key(from - 1))) return true;
  if (scene.parts.at(-1)?.to === from) return isChained(to, to);
  const label = scene.key(from - (/^(e|es|is|de)$/.test(scene.key(from - 1)) ? 2 : 1));
  const isLabelled = numberLabels.has(label) && !/[?!,]/.test(first?.before ?? '');
  return isLabelled || isChained(from, from - 1) || isChained(to, to);
}

/** The years that begin at a token, unless the numbers are something else. */
export function yearsAt(scene: Scene, at: number): YearPhrase | undefined {
  const phrase = yearPhraseAt(scene.tokens, at, scene.language, scene.tail);
  if (!phrase || isOtherNumber(scene, at, phrase.to)) return undefined;
  const next = scene.tokens[phrase.to];
  const isInCode = next?.gap === 'glued' && !scene.matchesAt(phrase.to).some(({ key }) => key.length > 2);
  const beginsValue = phrase.isShort && scene.matchesAt(phrase.to - 1).some(({ to }) => to > phrase.to);
  return isInCode || beginsValue ? undefined : phrase;
}

function modelFollows(scene: Scene, at: number): boolean {
  return (
    scene.continues(at) &&
    scene
      .matchesAt(at)
      .some(
        ({ key, meanings }) =>
          (!isAlsoWord(key) || introduces(scene.wordBefore(at - 1), scene.language)) &&
          meanings.some(({ kind, domain }) => (kind === 'model' || kind === 'brand') && scene.hasYears(domain)),
      )
  );
}

/** Two digits are a year only where something says so. */
function isShortYear(scene: Scene, phrase: YearPhrase, leading: readonly Part[]): boolean {
  const { from, to, first, last } = phrase;
  const label = scene.wordBefore(from);
  if (/['’‘`´]$/.test(scene.tokens[from]?.before ?? '') || yearWords.has(label)) return true;
  if ((first ?? last ?? 0) < 1960) return false;
  // The engine may come between: "a 99 7.3 F-250".
  if (modelFollows(scene, /^\d\.\d$/.test(scene.key(to)) ? to + 1 : to)) return true;
  const previous = scene.parts.at(-1);
  const link = previous && linkBetween(scene, previous.to, from);
  if (previous?.kind === 'year' && link === 'list') return true;
  const isDated = leading.some(({ kind }) => kind === 'year') || (scene.continues(to) && /^\d{4}$/.test(scene.key(to)));
  if (leading.some(({ kind, domain }) => kind === 'model' && scene.hasYears(domain))) return !isDated;
  if (!scene.named.some(({ domain }) => scene.hasYears(domain))) return false;
  const looksLikeYear = /^[089]/.test(scene.key(from));
  const isOwners = /^(e|es|is)$/.test(label) && /^(meu|minha|mio|mia|mine)$/.test(scene.key(from - 2));
  return to > from + 1 || modelWords.has(label) || (looksLikeYear && (isOwners || introduces(label, scene.language)));
}

export function readYears(scene: Scene, at: number): Part | undefined {
  const phrase = yearsAt(scene, at);
  if (!phrase) return undefined;
  const isInCode = at > 0 && endOfWord(scene.tokens, at - 1) > at && scene.parts.at(-1)?.to !== at;
  const hasLostSpace =
    introduces(scene.key(at - 1), scene.language) && !phrase.isShort && modelFollows(scene, phrase.to);
  if (isInCode && !yearWords.has(scene.key(at - 1)) && !hasLostSpace) return undefined;
  const leading = scene.leadingParts(at);
  const owner = leading.find(({ kind }) => kind === 'model');
  if (owner && !scene.hasYears(owner.domain)) return undefined;
  if (phrase.isShort && !isShortYear(scene, phrase, leading)) return undefined;
  const isDate = timeWords.has(scene.wordBefore(at)) && !madeWords.has(scene.key(at - 2));
  if (isDate && phrase.first === phrase.last && !modelFollows(scene, phrase.to)) return undefined;

  const { from, to, first, last } = phrase;
  const candidates = [...scene.named.map(({ domain }) => domain), ...scene.topics, ...scene.domains.map((d) => d.name)];
  const domain = candidates.find((name) => scene.hasYears(name));
  if (domain === undefined) return undefined;
  const value = first === last ? `${first}` : `${first ?? ''}-${last ?? ''}`;
  const isBounded = first !== undefined && first <= (last ?? first);
  const sure = phrase.isShort ? confidence.likely : confidence.certain;
  return {
    kind: 'year',
    domain,
    value,
    from,
    to,
    years: { first, last },
    confidence: isBounded ? sure : confidence.doubtful,
  };
}
