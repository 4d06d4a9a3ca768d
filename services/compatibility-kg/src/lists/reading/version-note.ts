import type { Catalogue, Item } from '@answergraph/domains';
import { valueNamed } from './attribute-names.ts';
import type { Note } from './notes.ts';
import * as phrases from './phrases.ts';
import { unexplainedWords } from './unexplained-words.ts';

/**
 * A note about the part or its sale is harmless no more when it also names a version ("Par Rallye", "Front pair"),
 * or may name one that the catalogue lacks ("Par Xingu").
 */
export function withVersionRead(catalogue: Catalogue, item: Item, note: Note): Note {
  const versions = knownVersionsIn(catalogue, item, note.text);
  const own = phrases.fold(`${item.brand ?? ''} ${item.model}`).split(/\W+/);
  const isUnknown = (word: string): boolean => !versions.includes(word) && !own.includes(phrases.fold(word));
  if (unexplainedWords(catalogue, note.text).some(isUnknown)) return { kind: 'condition', text: note.text };
  if (versions.length === 0) return note;
  const isPlace = versions.every((word) => valueNamed(catalogue, word)?.attribute === 'position');
  return { kind: 'condition', text: isPlace ? versions.join(' ') : note.text };
}

function knownVersionsIn(catalogue: Catalogue, { domain, brand, model }: Item, text: string): string[] {
  const folded = phrases.fold(text);
  if (phrases.contents.test(folded)) return [];
  const words = Array.from(
    phrases.blanked(folded, phrases.salesTalk).matchAll(/\p{L}[\p{L}\d]+/gu),
    ({ 0: { length }, index }) => text.slice(index, index + length),
  ).filter((word) => word.length > 2 || word === word.toUpperCase());
  const namesOtherModel = (word: string): boolean => {
    const longer = catalogue.resolveItem({ domain, brand, model: `${model} ${word}` });
    return longer !== undefined && longer.known && longer.item.model !== model;
  };
  return words.filter((word) => valueNamed(catalogue, word) ?? namesOtherModel(word));
}
