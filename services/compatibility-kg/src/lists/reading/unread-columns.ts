import type { Catalogue } from '@answergraph/domains';
import { valueNamed, valuesSpelling } from './attribute-names.ts';
import { findDenial } from './notes.ts';
import * as phrases from './phrases.ts';
import { isStatus } from './row-status.ts';
import { unexplainedWords } from './unexplained-words.ts';

/** What a column that has no field is about, by its name. */
export type Topic = 'equipment' | 'notes' | 'fit' | 'other';

const notOfTheVehicle =
  /\b(?:ids?|k.?type|epid|type|tipo|cod\w*|code|qty|qtde?|count|price|preco|precio|supplier|fornecedor|proveedor)\b|id$/;
const ofTheEngine =
  /^(?:(?:engine|transmission) (?:type|code)|(?:tipo|cod\w*)\.? (?:d\w+ )?(?:motor|cambio|transmi\w+))$/;
const aboutNotes =
  /\b(?:obs|observa\w+|notes?|notas?(?! fisca)|comm?ent\w+|remarks?|restri\w+|avisos?|atencao|atencion|advertencias?|warnings?|importante?)\b/;
/** A condition is shown to shoppers. */
const notForShoppers = /\b(?:intern\w+|priva\w+|staff|buyer|compras?|purchas\w+|warehouse|almacen)\b/;

export function topicOf(columnName: string): Topic {
  const name = phrases.fold(columnName).replaceAll('_', ' ');
  if (notForShoppers.test(name)) return 'other';
  if (aboutNotes.test(name)) return 'notes';
  if (ofTheEngine.test(name) || (phrases.equipment.test(name) && !notOfTheVehicle.test(name))) return 'equipment';
  return (phrases.aboutFit.test(name) && !name.includes('universal')) || findDenial(name) ? 'fit' : 'other';
}

const only = /(?<!\p{L})(?:only|somente|apenas|só|s[oó]lo|solamente|[uú]nicamente|menos)(?!\p{L})/iu;
/** What a barcode's or a price's column may hold. */
const ofOtherMatters =
  /^\W*(?:does ?n[o']t apply|(?:nao|no) aplica\w*)\W*$|\b(?:vat|tax\w*|iva|ipi|impost\w+|resale)\b/;

/** The part of a title, or of a cell in a column without a field, that limits the fit: "Farol (exceto Way)". */
export function limitIn(catalogue: Catalogue, cell: string): string {
  return cell
    .split(/[;|()\r\n]| [-–] |(?<=\p{L}{5})\. /u)
    .filter((part) => {
      const folded = phrases.fold(part);
      if (only.test(part) && (phrases.equipment.test(folded) || isOnlyForVersion(catalogue, part))) return true;
      if ([phrases.saysNothing, ofOtherMatters, phrases.sale].some((sign) => sign.test(folded))) return false;
      // "Menos ruído" excepts nothing.
      return findDenial(folded.replaceAll('menos', '')) !== undefined;
    })
    .join(';');
}

/** "Somente Way" and "Trailhunter only", but not "bracket only". */
function isOnlyForVersion(catalogue: Catalogue, text: string): boolean {
  if (phrases.sale.test(phrases.fold(text))) return false;
  const [before = '', after = ''] = text.split(only);
  const [, purpose, next] = /^( for| para| p\/| n[oa]s?)?(?: (?:the|[oa]s?|el|la))? ([\p{L}\d-]+)/iu.exec(after) ?? [];
  const word = next ?? before.trim().split(' ').at(-1) ?? '';
  const mayBeName = purpose !== undefined || /^\p{Lu}/u.test(word);
  return valueNamed(catalogue, word) !== undefined || (mayBeName && unexplainedWords(catalogue, word).length > 0);
}

/** What a cell adds to its row's notes when its column is about fit, as "Fitment status" is. A no is put as a doubt. */
export function fitIn(catalogue: Catalogue, columnName: string, cell: string): string {
  const folded = phrases.fold(cell);
  if (phrases.saysNothing.test(folded)) return '';
  const isNegated = findDenial(columnName) !== undefined;
  if (phrases.saysYes.test(folded) || phrases.saysNo.test(folded))
    return phrases.saysYes.test(folded) === isNegated ? `${columnName.replace(/\?$/, '')}? ${cell}` : '';
  if (isNegated) return `${columnName}: ${cell}`;
  return phrases.doubt.test(folded) || phrases.restriction.test(folded) ? cell : limitIn(catalogue, cell);
}

const kindColumn = /^(?:|type|tipo|kind|variacao|variacion|variation|config\w*|spec\w*|especifica\w+|info\w*|extra)$/;

/** What a column without a field says of the item's version, whatever its name: "Tipo: Furgão", or a tick under "LD". */
export function versionIn(catalogue: Catalogue, columnName: string, cell: string): string {
  const [name, folded] = [phrases.fold(columnName), phrases.fold(cell)];
  if (notForShoppers.test(name) || phrases.sale.test(name) || phrases.description.test(name)) return '';
  const quoted = columnName ? `${columnName}: ${cell}` : cell;
  if (phrases.tick.test(folded)) return columnName && !isStatus(columnName) ? quoted : '';
  if (!/\p{L}{2}|\d[a-z]/u.test(folded) || phrases.description.test(folded)) return '';
  const values = valuesSpelling(catalogue, cell);
  const isTelling = kindColumn.test(name)
    ? values.length > 0
    : cell.length > 2 && values.some(({ isAlsoWord }) => !isAlsoWord);
  return isTelling ? quoted : '';
}
