import type { Catalogue, Item } from '@answergraph/domains';
import { valueNamed } from './attribute-names.ts';
import type { Note } from './notes.ts';
import * as phrases from './phrases.ts';

/** Words of praise and of the trade that some trim or fuel also bears. */
const salesTalk =
  /\b(?:\w+ (?:quality|price|offer|order|stock|warranty|value|shipping)|(?:qualidade|calidad|linha|marca|brand|cor|colou?r) \w+|se vende|limited time|new|nov[oa]|nuev[oa]|premium|super|high|ultra|full|pack)\b/g;

/** A note about the part or its sale is harmless no more when it also names a version: "Par Rallye", "Front pair". */
export function withVersionRead(catalogue: Catalogue, { domain, brand, model }: Item, note: Note): Note {
  const folded = phrases.fold(note.text);
  if (phrases.contents.test(folded)) return note;
  const words = Array.from(
    folded.replace(salesTalk, (talk) => ' '.repeat(talk.length)).matchAll(/\p{L}[\p{L}\d]+/gu),
    ({ 0: { length }, index }) => note.text.slice(index, index + length),
  ).filter((word) => word.length > 2 || word === word.toUpperCase());
  const namesOtherModel = (word: string): boolean => {
    const longer = catalogue.resolveItem({ domain, brand, model: `${model} ${word}` });
    return longer !== undefined && longer.known && longer.item.model !== model;
  };
  const versions = words.filter((word) => valueNamed(catalogue, word) ?? namesOtherModel(word));
  if (versions.length === 0) return note;
  const isPlace = versions.every((word) => valueNamed(catalogue, word)?.attribute === 'position');
  return { kind: 'condition', text: isPlace ? versions.join(' ') : note.text };
}
