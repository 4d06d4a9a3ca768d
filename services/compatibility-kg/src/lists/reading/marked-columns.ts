import { parseYears, type Catalogue } from '@answergraph/domains';
import { attributeField } from '../../imports/columns.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import { valuesSpelling, type NamedValue } from './attribute-names.ts';
import * as phrases from './phrases.ts';
import type { Cells } from './row.ts';

/** A column whose name is a year or the value of an attribute, and whose cells mark the rows that have it. */
export interface MarkedColumn {
  readonly index: number;
  readonly name: string;
  /** Undefined for years. */
  readonly named: NamedValue | undefined;
}

interface Mark extends MarkedColumn {
  readonly cell: string;
  readonly says: 'yes' | 'no' | 'nothing' | 'other';
}

export function markedColumn(catalogue: Catalogue, name: string, index: number): MarkedColumn | undefined {
  if (/^(?:19|20)\d\d\b/.test(name) && parseYears(name)) return { index, name, named: undefined };
  const [named, ...others] = valuesSpelling(catalogue, name);
  if (!named || (named.isAlsoWord && phrases.description.test(phrases.fold(name)))) return undefined;
  if (others.length === 0) return { index, name, named };
  // Marks in "1.0 8V" and "1.6 16V" are whole alternatives.
  const value = [named, ...others].map((each) => each.value).join(' ');
  return { index, name, named: { ...named, value, group: `${named.attribute} whole` } };
}

/** Puts a row's marks into the cells that a plainer list would have. */
export class MarkedColumns {
  readonly #columns: readonly MarkedColumn[];
  /** Where a tick is the yes, an X is the no. */
  #hasTicks = false;

  constructor(columns: readonly MarkedColumn[]) {
    this.#columns = columns;
  }

  fill(cells: Cells, values: readonly string[]): Cells | Rejection {
    if (this.#columns.length === 0) return cells;
    this.#hasTicks ||= this.#columns.some(({ index }) => /[✓✔✅]/.test(values[index] ?? ''));
    // "Pack: 1" is a quantity; ones and noughts under several trims are marks.
    const underWords = this.#columns.flatMap(({ index, named }) => (named?.isAlsoWord ? (values[index] ?? '') : []));
    const hasDigitMarks = underWords.length > 1 && underWords.every((cell) => /^[01]?$/.test(cell));
    const marks = this.#columns.map((column) => this.#markOf(column, values[column.index] ?? '', hasDigitMarks));
    let filled = cells;
    for (const [attribute, own] of Map.groupBy(marks, ({ named }) => named?.attribute)) {
      const next = attribute === undefined ? withYears(filled, own) : withAttribute(filled, attribute, own);
      if (next instanceof Rejection) return next;
      filled = next;
    }
    return filled;
  }

  #markOf(column: MarkedColumn, cell: string, hasDigitMarks: boolean): Mark {
    const folded = phrases.fold(cell);
    const mark = (says: Mark['says']): Mark => ({ ...column, cell, says });
    if (column.named?.isAlsoWord && !hasDigitMarks && /\d/.test(cell)) return mark('other');
    if (phrases.saysNo.test(folded) || (this.#hasTicks && folded === 'x')) return mark('no');
    if (phrases.tick.test(folded) || (phrases.saysYes.test(folded) && !/[*?†(]/.test(cell))) return mark('yes');
    // The column "Manual" may hold a link to one.
    const isLink = /^(?:https?:|www\.)|\.pdf$/.test(folded);
    return mark(isLink || (phrases.saysNothing.test(folded) && !cell.includes('?')) ? 'nothing' : 'other');
  }
}

function withYears(cells: Cells, marks: readonly Mark[]): Cells | Rejection {
  const marked = marks.filter(({ says }) => says === 'yes');
  const other = marks.find(({ says }) => says === 'other');
  // Beside years of its own, numbers under a year are sales or prices.
  const hasWords = marks.some(({ says, cell }) => (says === 'yes' || says === 'no') && !/\d/.test(cell));
  if (cells.YEARS ?? cells.YEAR_FROM)
    return hasWords ? new Rejection('The row gives years both in a cell and by marks. Keep one of the two.') : cells;
  if (other)
    return new Rejection(
      `The list has a column for each year, and ${quote(other.cell)} under ${quote(other.name)} is no mark such as X.`,
    );
  if (marked.length === 0) return new Rejection('The list has a column for each year, and the row marks none.');
  return { ...cells, YEARS: marked.map(({ name }) => name).join(', ') };
}

function withAttribute(cells: Cells, attribute: string, marks: readonly Mark[]): Cells | Rejection {
  const field = attributeField(attribute);
  const marked = marks.flatMap(({ says, named }) => (says === 'yes' && named ? named : []));
  const groups = new Set(marked.map(({ group }) => group));
  const isChoice = marks.length > 1 && attribute !== 'position' && !marks[0]?.named?.isAlsoWord;
  if (isChoice && !cells[field] && marks.every(({ says }) => says === 'nothing'))
    return new Rejection(`The list has a column for each ${attribute}, and the row marks none.`);
  // Joined to another value, whole alternatives would mix their parts.
  const isQuoted = cells[field] !== undefined || (groups.size > 1 && groups.has(`${attribute} whole`));
  const quoted = marks.filter(({ says, named }) => {
    if (says === 'yes') return isQuoted;
    return says === 'no' ? !groups.has(named?.group ?? '') : says === 'other' && !named?.isAlsoWord;
  });
  const EQUIPMENT = [cells.EQUIPMENT, ...quoted.map(({ name, cell }) => `${name}: ${cell}`)].filter(Boolean).join('; ');
  const value = marked.map((each) => each.value).join(groups.size > 1 ? ' ' : ' / ');
  return { ...cells, EQUIPMENT, [field]: isQuoted ? cells[field] : value };
}
