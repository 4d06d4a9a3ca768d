import type { Catalogue, Item } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { maxNameLength } from '@answergraph/service';
import { z } from 'zod';
import { attributeOfField } from '../../imports/columns.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import { findDenial, readNotes, type Note } from './notes.ts';
import { doubt, fold, saysAll, saysNothing } from './phrases.ts';
import type { Cells } from './row.ts';

export interface AttributeCells {
  readonly values: Readonly<Record<string, string>>;
  readonly notes: readonly Note[];
}

const exported = z.record(z.string().max(maxNameLength), z.string());

/** The attributes in a row's columns, apart from the remarks among them: "Todos exceto 1.0". */
export function readAttributeCells(cells: Cells): AttributeCells | Rejection {
  const values = new Map<string, string>();
  const notes: Note[] = [];
  const given = Object.entries(cells).flatMap(([field, cell]) => {
    const name = attributeOfField(field);
    return name && cell ? [[name, cell] as const] : [];
  });
  const further = cells.ATTRIBUTES ? parseAttributes(cells.ATTRIBUTES) : {};
  if (!further) notes.push(...readNotes(cells.ATTRIBUTES ?? ''));
  for (const [name, cell] of [...given, ...Object.entries(further ?? {})]) {
    if (cell.length > maxNameLength)
      return new Rejection(`The ${name} ${quote(cell)} is past the limit of ${maxNameLength} characters.`);
    if (doubt.test(fold(cell))) notes.push({ kind: 'doubt', text: cell });
    const denial = findDenial(cell);
    if (denial) notes.push(...readNotes(cell.slice(denial.start).replace(/\)$/, '')));
    const parts = cell
      .slice(0, denial?.start)
      .replace(/[\s,(-]+$/, '')
      .split('; ');
    const value = parts.filter((part) => !saysAll.test(fold(part)) && !saysNothing.test(fold(part))).join(' ');
    if (value) values.set(name, spelt(name, maskPersonalDetails(value)));
  }
  return { values: Object.fromEntries(values), notes };
}

function parseAttributes(cell: string): Record<string, string> | undefined {
  try {
    return exported.parse(JSON.parse(cell));
  } catch {
    return undefined;
  }
}

/** A spreadsheet makes 1 of the engine 1.0. */
function spelt(name: string, value: string): string {
  if (name === 'engine') return value.replace(/^\d$/, '$&.0').replace(/^(\d[.,]\d)0+$/, '$1');
  return name === 'doors' ? value.replace(/^\d$/, '$&-door') : value;
}

const maxAlternatives = 200;
const between = /\s*(?:(?<=\S\S) ?\/|[;|]|,(?!\d\b)|(?<=\d[.,]\d),|\s(?:e|y|and|ou|o|or|&)\s)\s*/i;

/** An item's attributes for each combination of the cells' alternatives, so that "1.0 8V / 1.6 16V" does not cover a 1.0 16V. */
export function combineAttributes(
  catalogue: Catalogue,
  item: Item,
  given: AttributeCells['values'],
): Item['attributes'][] | Rejection {
  let combinations: AttributeCells['values'][] = [{}];
  for (const [name, cell] of Object.entries(given)) {
    const values = alternativesIn(catalogue, item.domain, name, cell);
    combinations = combinations.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
    if (combinations.length > maxAlternatives)
      return new Rejection(`The row is past the limit of ${maxAlternatives} combinations of attributes.`);
  }
  return combinations.map((values) => withValues(catalogue, item, values));
}

function alternativesIn(catalogue: Catalogue, domain: string, name: string, cell: string): string[] {
  const pieces = cell.split(between).filter(Boolean);
  if (pieces.length < 2) return [cell];
  // In "1.0/1.6 8V" the valves may be meant for both, so they are.
  const shared = name === 'engine' ? (/\s.*/.exec(pieces.at(-1) ?? '')?.[0] ?? '') : '';
  const values = pieces.map((piece) => (piece.includes(' ') ? piece : piece + shared));
  const [first = '', ...others] = values;
  const excludeEachOther = others.every(
    (other) => catalogue.compareAttribute(domain, name, first, other) === 'different',
  );
  // In "1.6 Flex/Gasolina" the second piece is no whole value, and would be wider than what was said.
  const shapeOf = (value: string): string => {
    const { attributes = {} } = catalogue.resolveItem({ domain, model: '', attributes: { [name]: value } })?.item ?? {};
    return `${Object.keys(attributes).sort().join()} ${/\d[.,]\d/.test(value)}`;
  };
  return excludeEachOther && others.every((other) => shapeOf(other) === shapeOf(first)) ? values : [cell];
}

/** Adds the columns' values to those that stood beside the model's name. */
function withValues(catalogue: Catalogue, item: Item, given: AttributeCells['values']): Item['attributes'] {
  if (Object.keys(given).length === 0) return item.attributes;
  const { domain } = item;
  const attributes = new Map(Object.entries(item.attributes));
  for (const [name, value] of Object.entries(
    catalogue.resolveItem({ domain, model: '', attributes: given })?.item.attributes ?? {},
  )) {
    const own = attributes.get(name);
    const comparison = own === undefined ? 'narrower' : catalogue.compareAttribute(domain, name, value, own);
    if (comparison === 'narrower') attributes.set(name, value);
    else if (comparison === 'overlapping' || comparison === 'different') attributes.set(name, `${own} ${value}`);
  }
  return Object.fromEntries(attributes);
}
