import type { Catalogue, Item } from '@answergraph/domains';
import type { Claim } from '../../graph/fact.ts';
import { withYears, yearsOf, yearsOutside } from '../../graph/years.ts';
import { readException } from './exceptions.ts';
import type { Note } from './notes.ts';
import { positionIn } from './position-note.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import type { ListLanguage } from './phrases.ts';

/** A claim that is not yet tied to a product. */
export type Statement = Pick<Claim, 'type' | 'item' | 'condition'>;

export type Outcome = Statement | Rejection;

const maxConditionLength = 1_000;

/** What a row says of one item (of every item, when undefined), given the remarks beside it. */
export function statementsOf(
  catalogue: Catalogue,
  named: Item | undefined,
  notes: readonly Note[],
  language: ListLanguage,
): Outcome[] {
  const doubt = notes.find(({ kind }) => kind === 'doubt');
  if (doubt) return [new Rejection(`${quote(doubt.text)} leaves open whether it fits.`)];

  const item = named && notes.reduce((narrowed, note) => withPosition(catalogue, narrowed, note), named);
  let fitting = [item];
  const denials: Statement[] = [];
  const conditions = new Set<string>();
  for (const note of notes) {
    if (note.kind === 'condition' && !(named && positionIn(catalogue, named, note))) conditions.add(note.text);
    if (note.kind !== 'exception') continue;
    const denied = readException(catalogue, note, item, language);
    if (!denied?.every(({ isYearsOfRow, isOtherModel }) => isYearsOfRow || isOtherModel)) conditions.add(note.text);
    for (const { item: excepted, isYearsOfRow } of denied ?? []) {
      denials.push({ type: 'NONE', item: excepted });
      if (isYearsOfRow && item?.yearFrom !== undefined)
        fitting = fitting.flatMap((part) =>
          yearsOutside(yearsOf(part), yearsOf(excepted)).map((years) => withYears(item, years)),
        );
      else if (isYearsOfRow) conditions.add(note.text);
    }
  }

  const condition = [...conditions].join('; ');
  if (notes.some(({ kind }) => kind === 'denial')) {
    if (item && !condition && denials.length === 0) return [{ type: 'NONE', item }];
    return [new Rejection('The row says that it does not fit, but not plainly of which item.')];
  }
  if (condition.length > maxConditionLength)
    return [new Rejection(`The notes have ${condition.length} characters; the limit is ${maxConditionLength}.`)];
  const fits = fitting.map((part): Statement =>
    condition ? { type: 'CONDITIONAL', item: part, condition } : { type: 'FULL', item: part },
  );
  return [...fits, ...denials];
}

function withPosition(catalogue: Catalogue, item: Item, note: Note): Item {
  const position = positionIn(catalogue, item, note);
  if (!position) return item;
  const both = [...new Set([item.attributes.position ?? position, position])].join(' ');
  return { ...item, attributes: { ...item.attributes, position: both } };
}
