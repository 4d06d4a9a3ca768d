import type { Token } from '../names/tokens.ts';
import { conjunctions, fillers, introduces, wordSet, type Language } from '../names/words.ts';

/**
 * How two parts hang together: in one description ("Gol ano 2012"), in a list ("Gol e o Voyage"), or by words
 * with which an owner goes on about the same thing ("Gol? O meu é 2012").
 */
export type Link = 'tight' | 'list' | 'loose';

const rangeOpeners = wordSet('from entre between');
const ownersWords = wordSet(`
  e eh ele ela o a um uma meu minha carro moto que fabricado fabricada em es el la un una mi mio mia auto coche
  it its s is an my mine car truck has that which made built in tem tiene`);

/** The link over the tokens from `from` up to `to`; undefined when other talk stands between. */
export function linkBetween(
  { tokens, language }: { readonly tokens: readonly Token[]; readonly language: Language | undefined },
  from: number,
  to: number,
): Link | undefined {
  if (to - from > 6 || to >= tokens.length) return undefined;
  const words = tokens.slice(from, to);
  const gaps = tokens.slice(from, to + 1).map(({ gap }) => gap);
  const isFiller = ({ key }: Token): boolean => fillers.has(key) || rangeOpeners.has(key);
  const isConjunction = ({ key, text }: Token): boolean =>
    (conjunctions.has(key) && !/[éÉ]/.test(text)) || text === '+';
  if (!gaps.includes('stop')) {
    const hasMark = gaps.includes('comma') || gaps.includes('slash');
    if (!hasMark && words.every(isFiller)) return 'tight';
    const isListed = words.every((word) => isFiller(word) || isConjunction(word) || introduces(word.key, language));
    if (isListed && (hasMark || words.some(isConjunction))) return 'list';
  }
  return words.every((word) => isFiller(word) || ownersWords.has(word.key)) ? 'loose' : undefined;
}
