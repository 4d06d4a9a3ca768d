import { isOrdinary, nameKey, parseYears, type Catalogue } from '@answergraph/domains';
import * as phrases from './phrases.ts';

/** A maker, a colour, a place or another part's number follows. */
const namesOfOtherThings =
  /\b(?:marca|brand|cor|colou?r|made in|hecho en|replaces|substitui|reemplaza|sustituye|equivalente?|(?:frete|flete|envio|entrega|ship\w*|delivery)(?: \w+)? (?:para|to|a|em|en|in))\b:?(?: (?:a|ao|al|to))?(?: [\w&/.-]+){1,2}/g;
/** The part's own name follows, or what comes with it, up to a word that turns to what it is for. */
const namesOfParts = new RegExp(
  `(?:${phrases.contents.source}|\\b(?:par|pair|kit|jogo|juego|set|caixa|caja|pack) (?:de|of)\\b)(?:(?! (?:for|para|p/|d[oa]|del) ).)*`,
  'g',
);
const understood = [
  phrases.saysNothing,
  phrases.saysAll,
  phrases.saysYes,
  phrases.quantity,
  phrases.salesTalk,
  phrases.sale,
  phrases.description,
  phrases.contents,
].map(({ source, unicode }) => new RegExp(source, unicode ? 'gu' : 'g'));

/** The words of a remark that are no everyday words, and that nothing in it explains. Any of them may be a version. */
export function unexplainedWords(catalogue: Catalogue, text: string): string[] {
  const folded = phrases.blanked(phrases.fold(text), namesOfOtherThings);
  const left = understood.reduce(phrases.blanked, folded);
  const outsideParts = phrases.blanked(folded, namesOfParts);
  const capitalsTell = /(?<!\p{L})\p{Ll}{4}/u.test(text);
  return Array.from(left.matchAll(/[\p{L}\d]+(?:-[\p{L}\d]+)*/gu)).flatMap(({ 0: key, index }) => {
    const word = text.slice(index, index + key.length);
    const isPartName = outsideParts[index] === ' ' && !(capitalsTell && /^\p{Lu}\p{Ll}/u.test(word));
    return isPartName || isPlain(catalogue, key) ? [] : word;
  });
}

/** A count, a part number, an everyday word, or the name of a kind of part or of its maker. */
function isPlain({ domains }: Catalogue, key: string): boolean {
  if (/\d/.test(key)) return /\d{4}/.test(key) ? !parseYears(key) : /^\d/.test(key);
  const isKeyword = domains.some(({ keywords }) => keywords.some((each) => nameKey(each) === key.replace(/s$/, '')));
  return (
    key.length === 1 ||
    key.split('-').every((part) => isOrdinary(part) || phrases.partWord.test(part)) ||
    isKeyword ||
    phrases.partMaker.test(key)
  );
}
