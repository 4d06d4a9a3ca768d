import type { TableRow } from '@answergraph/tables';
import { quote, Rejection } from '../../imports/rejection.ts';
import { findDenial } from './notes.ts';
import { filler, fold } from './phrases.ts';
import type { Cells } from './row.ts';

const ditto = /^(?:["”“〃]{1,2}|''|-?\|\|-?|idem\.?|ditto|same as above|(?:o )?mesmo|(?:el )?mismo)$/i;
const pointsDown =
  /\b(?:ve[hi]+culos?|vehicles?|carros?|cars?|autos?|lista?|abaixo|abajo|below|seguintes|siguientes|following|n?est[eao]s|these)\b/g;

/** What a row takes from those above it. */
export class RowsAbove {
  /** Null before the first row. */
  #sheet: string | undefined | null = null;
  #cells: Cells = {};
  #denyingHeading: string | undefined;

  /** Notes a row, and gives its cells with each ditto mark replaced by the cell above. */
  enter({ sheet, title, values, cells }: TableRow<string>): Cells {
    if (sheet !== this.#sheet) {
      this.#sheet = sheet;
      this.#cells = {};
      this.#denyingHeading = [title, sheet].find((name) => name && deniesRowsBelow(name));
    }
    const first = values.findIndex(Boolean);
    if (first === values.findLastIndex(Boolean)) {
      const heading = values[first] ?? '';
      if (deniesRowsBelow(heading)) this.#denyingHeading = heading;
      else if (/^\W*(?:serve|sirve|fits?|aplica|compat)/.test(fold(heading))) this.#denyingHeading = undefined;
      return cells;
    }
    let filled = cells;
    for (const field in cells) if (ditto.test(cells[field] ?? '')) filled = { ...filled, [field]: this.#cells[field] };
    return (this.#cells = filled);
  }

  /** Where the rows that do not fit end cannot be told, so they are no noes either. */
  get denial(): Rejection | undefined {
    if (this.#denyingHeading === undefined) return undefined;
    return new Rejection(
      `The row stands under ${quote(this.#denyingHeading)}. Say yes or no for each row in a column "fits".`,
    );
  }
}

function deniesRowsBelow(heading: string): boolean {
  const denial = findDenial(heading);
  if (!denial || denial.isExcept) return false;
  const rest = fold(`${heading.slice(0, denial.start)} ${heading.slice(denial.end)}`);
  return !/[\p{L}\d]/u.test(
    rest
      .replace(pointsDown, '')
      .replace(filler, '')
      .replace(/\b(?:que|that)\b/, ''),
  );
}
