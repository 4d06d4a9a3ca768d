import { maxNameLength } from '@answergraph/service';
import { fold, saysNo, saysYes } from '../lists/reading/phrases.ts';
import { quote, Rejection } from './rejection.ts';

export function readSku(cell: string | undefined): string | Rejection {
  if (!cell || !/[\p{L}\d]/u.test(cell)) return new Rejection('The row has no SKU or part number.');
  if (cell.length > maxNameLength)
    return new Rejection(`The SKU has ${cell.length} characters; the limit is ${maxNameLength}.`);
  return lostDigits(cell) ?? cell;
}

/** A spreadsheet shows a long number as 7,89123E+12, and saves no more than it shows. */
export function lostDigits(cell: string): Rejection | undefined {
  if (!/^\d(?:[.,]\d+)?E\+\d\d$/i.test(cell)) return undefined;
  return new Rejection(`${quote(cell)} has lost digits in a spreadsheet. Format the column as text.`);
}

const on = /^(?:active|ac?tiv[oa]|enabled|published?|publicad[oa]|habilitad[oa]|available|disponi\w+|live|universal)$/;
const off =
  /^(?:inactive|inac?tiv[oa]|disabled|draft|archived|arquivad[oa]|archivad[oa]|paused|pausad[oa]|closed|ended|finalizad[oa]|encerrad[oa]|des(?:ac?tiv|habilit|abilit|continu)ad[oa]|discontinued|unpublished|rascunho|borrador)$/;

/** Undefined for a blank cell. */
export function readFlag(cell: string | undefined, subject: string): boolean | undefined | Rejection {
  if (!cell) return undefined;
  const folded = fold(cell);
  // WooCommerce writes -1 for a draft.
  if (saysNo.test(folded) || off.test(folded) || cell === '-1') return false;
  if (saysYes.test(folded) || on.test(folded)) return true;
  return new Rejection(`${quote(cell)} says neither yes nor no to "${subject}".`);
}
