import type { Token } from '../names/tokens.ts';
import { modelWords, wordSet, yearWords, type Language } from '../names/words.ts';

/** Model years, both included. An end that is left out is open. */
export interface Years {
  readonly first?: number | undefined;
  readonly last?: number | undefined;
}

/** The tokens from `from` up to `to` name years. */
export interface YearPhrase extends Years {
  readonly from: number;
  readonly to: number;
  /** No year in it has four digits. */
  readonly isShort: boolean;
}

const earliestYear = 1930;
const latestYear = new Date().getFullYear() + 3;

/** The year that a token may stand for; two digits mean the latest such year. */
export function yearOf(token: Token | undefined): number | undefined {
  if (!token?.isNumber || !/^(\d\d){1,2}$/.test(token.key)) return undefined;
  const number = Number(token.key);
  const year = token.key.length === 4 ? number : number + (2000 + number <= latestYear ? 2000 : 1900);
  return year >= earliestYear && year <= latestYear ? year : undefined;
}

const article = '( (o|a|os|as|el|la|los|the))?( (anos?|modelos?|years?))?';
const through = new RegExp(`^(a|ao|ate|al|hasta|to|thru|through|till?|until|up to|up through)${article}$`);
const present = 'presente?|current|now|today|date|atual(mente)?|hoje|actual(idad)?|hoy|fecha';
const onward = new RegExp(
  `^(plus|(em|en) (a?diante|adelante|frente)|adiante|(pra|para) (frente|cima|ca|arriba)|onwards?|forward|up|` +
    `((and|or|e|ou|y|o) )?(newer|later|above|acima|superior(es)?|posterior(es)?|mais nov[oa]s?|mas nuev[oa]s?)|` +
    `(and|or) (up|on|after)|((to|a|ate|hasta|al) )?((the|o|la|el) )?(${present}))$`,
);
const backward =
  /^((and|or|e|ou|y|o) (older|earlier|before|prior|below|down|anterior(es)?|abaixo|antes)|(pra|para) (baixo|tras|atras|abajo))$/;
const bounds: readonly (readonly [RegExp, (year: number) => Years])[] = [
  [
    new RegExp(
      `^(a ?partir( d[eoa]l?)?|desde|since|(starting|starts|begins)( (at|in|with|from))?|comeca (em|no)|empieza (en|desde))${article}$`,
    ),
    (first) => ({ first }),
  ],
  [
    new RegExp(`^(after|post|newer than|apos|(acima|depois|despues) d[eoa]l?|posterior(es)? a)${article}$`),
    (year) => ({ first: year + 1 }),
  ],
  [
    new RegExp(
      `^(ate|hasta|up (to|until|through)|until|through|thru|(stops|ends) (at|in|with)|termina (em|en))${article}$`,
    ),
    (last) => ({ last }),
  ],
  [
    new RegExp(`^(before|pre|prior to|older than|(antes|abaixo) d[eoa]l?|anterior(es)? al?)${article}$`),
    (year) => ({ last: year - 1 }),
  ],
];
const between = wordSet('entre between');
const and = wordSet('e y and');

/** Where the longest run of words from `from` that fits the pattern ends. */
function endOfWords(tokens: readonly Token[], from: number, pattern: RegExp): number | undefined {
  let end: number | undefined;
  let words = '';
  for (let at = from; at < from + 5; at++) {
    const token = tokens[at];
    if (!token || token.isNumber || (token.gap === 'stop' && at > 0)) break;
    words += (at > from ? ' ' : '') + token.key;
    if (pattern.test(words)) end = at + 1;
  }
  return end;
}

/** One year. In Brazil "2003/2004" and "2003 modelo 2004" give the year of building, then the model year. */
function readYear(tokens: readonly Token[], at: number, language: Language | undefined): [number, number] | undefined {
  const year = yearOf(tokens[at]);
  if (year === undefined) return undefined;
  const isNamed = modelWords.has(tokens[at + 1]?.key ?? '');
  const second = at + (isNamed ? 2 : 1);
  const modelYear = yearOf(tokens[second]);
  if (modelYear !== year && modelYear !== year + 1) return [year, at + 1];
  const gap = tokens[second]?.gap;
  const isPair = (gap === 'slash' || (gap === 'space' && language === 'pt')) && (language ?? 'pt') === 'pt';
  const isList = [at - 1, second + 1].some(
    (other) => yearOf(tokens[other]) !== undefined && tokens[Math.max(other, at)]?.gap === gap,
  );
  return isNamed || (isPair && !isList) ? [modelYear, second + 1] : [year, at + 1];
}

/** Where the second year of a range begins, if one follows the year that stands from `from` up to `to`. */
function startOfLastYear(tokens: readonly Token[], from: number, to: number): number | undefined {
  const next = tokens[to];
  if (!next) return undefined;
  if (!next.isNumber) {
    const opener = tokens[from - (yearWords.has(tokens[from - 1]?.key ?? '') ? 3 : 1)];
    return and.has(next.key) && between.has(opener?.key ?? '') ? to + 1 : endOfWords(tokens, to, through);
  }
  if (/^\s*([-‐‑–—~>]+|\.{2,}|…)\s*['’]?$/.test(next.before)) return to;
  const isList = [from - 1, to + 1].some(
    (other) => yearOf(tokens[other]) !== undefined && tokens[Math.max(other, from)]?.gap === 'slash',
  );
  return next.gap === 'slash' && !isList ? to : undefined;
}

/** Reads "2012", "03/04", "2010 a 2014", "2012 and up" or "até 2014". `tail` is what follows the last token. */
export function yearPhraseAt(
  tokens: readonly Token[],
  from: number,
  language: Language | undefined,
  tail: string,
): YearPhrase | undefined {
  let at = from;
  while (at < from + 5 && tokens[at]?.isNumber === false) at++;
  const [year, to] = readYear(tokens, at, language) ?? [];
  if (year === undefined || to === undefined) return undefined;
  const bound = at === from ? undefined : bounds.find(([words]) => endOfWords(tokens, from, words) === at)?.[1](year);
  if (at > from && !bound) return undefined;
  const phrase = (years: Years, end: number): YearPhrase => {
    const isShort = !tokens.slice(at, end).some(({ isNumber, key }) => isNumber && key.length === 4);
    return { ...years, from, to: end, isShort };
  };

  const lastAt = startOfLastYear(tokens, at, to);
  const [last, end] = (lastAt === undefined ? undefined : readYear(tokens, lastAt, language)) ?? [];
  if (last !== undefined && end !== undefined) return phrase({ first: bound?.first ?? year, last }, end);
  const onwardEnd = endOfWords(tokens, to, onward);
  if (onwardEnd !== undefined && !isAddition(tokens, to, language))
    return phrase({ first: bound?.first ?? year }, onwardEnd);
  const backwardEnd = endOfWords(tokens, to, backward);
  if (backwardEnd !== undefined) return phrase({ last: year }, backwardEnd);
  const after = tokens[to]?.before ?? tail;
  const saysOn =
    tokens[at - 1]?.key === 'from' && tokens[to]?.key === 'on' && (tokens[to + 1]?.gap ?? 'stop') !== 'space';
  if (saysOn || /^\s*(-?>|→|\/\s*\.{2,})/.test(after)) return phrase({ first: year }, saysOn ? to + 1 : to);
  return phrase(bound ?? { first: year, last: year }, to);
}

/** "2012 plus shipping", "2012 + frete", "Onix 2020 plus" and "2012 now" leave the year closed. */
function isAddition(tokens: readonly Token[], at: number, language: Language | undefined): boolean {
  const token = tokens[at];
  if (!token || token.gap === 'comma') return true;
  if (token.text !== '+' && /^(plus|up)$/.test(token.key) && language !== 'en') return true;
  if (token.key === 'plus') return token.gap !== 'glued' && tokens[at + 1]?.gap === 'space';
  return token.gap === 'space' && new RegExp(`^(${present}|superior)$`).test(token.key);
}
