import { quote, Rejection } from '../../imports/rejection.ts';
import type { Cells } from './row.ts';

/** Far above what sellers write. Only a cell that may name many items is long. */
const maxCellLengths: Readonly<Record<string, number>> = {
  APPLICATION: 20_000,
  MODEL: 5_000,
  VEHICLE: 5_000,
  NOTE: 5_000,
  EXCEPTION: 2_000,
};
const maxOtherCellLength = 2_000;
const namesItem = /^(?:VEHICLE|MODEL|APPLICATION|YEAR|VERDICT|attribute:)/;
const footnoteMark = /[\p{L}\d)] ?\(?[*†]+\)?(?:$|[,;/])|[\p{L}\d)][*†]+\s/u;
const formulaError = /^#(?:N\/[AD]|[¡¿]?[A-Z/]{3,}0?[!?])$/;

/** Why a row's cells cannot be taken as they stand. */
export function flawIn(cells: Cells): Rejection | undefined {
  for (const [field, cell = ''] of Object.entries(cells)) {
    const limit = maxCellLengths[field] ?? maxOtherCellLength;
    if (cell.length > limit && field !== 'TITLE')
      return new Rejection(`${quote(cell)} is past the limit of ${limit.toLocaleString('en')} characters.`);
    if (!/[*†?#]/.test(cell) || !namesItem.test(field)) continue;
    if (formulaError.test(cell)) return new Rejection(`${quote(cell)} is the error of a spreadsheet's formula.`);
    if (footnoteMark.test(cell) && !/^[*†]/.test(cells.NOTE ?? ''))
      return new Rejection(`${quote(cell)} points to a footnote. Put its words in a column "notes".`);
    if (field.startsWith('YEAR') && cell.includes('?'))
      return new Rejection(`${quote(cell)} leaves open whether it fits.`);
  }
  return undefined;
}
