import type { Catalogue, Entity, FindOptions, ItemMention } from '@answergraph/domains';
import { readNotes, type Note } from './notes.ts';
import { filler, fold, negation } from './phrases.ts';

export interface Remark {
  readonly start: number;
  readonly text: string;
}

export interface NotedMention {
  readonly mention: ItemMention;
  /** The words that it was read from. */
  readonly words: string;
  readonly notes: readonly Note[];
}

/** The stretches of a text that are neither names nor filler. A value that none of `items` took is a remark too. */
export function remarksIn(
  catalogue: Catalogue,
  text: string,
  options: FindOptions,
  items?: readonly ItemMention[],
): Remark[] {
  const remarks: Remark[] = [];
  let start = 0;
  const isTaken = ({ name, value }: Entity): boolean =>
    !items ||
    ['brand', 'model', 'year'].includes(name) ||
    items.some((item) => (item.model ?? item.brand) && item.attributes[name]?.includes(value));
  for (const entity of [
    ...catalogue.findEntities(text, options).filter(isTaken),
    { start: text.length, end: text.length },
  ]) {
    const between = text.slice(start, entity.start);
    if (/[\p{L}\d?]/u.test(fold(between).replace(filler, '')))
      remarks.push({ start, text: between.replace(/^[\s,/:–-]+|[\s,/:–-]+$/g, '') });
    start = entity.end;
  }
  return remarks;
}

/** A remark belongs to the items just before it. One that opens or closes the clause may mean them all, so it does. */
export function attachRemarks(
  found: readonly ItemMention[],
  text: string,
  remarks: readonly Remark[],
  asides: readonly Remark[],
): (NotedMention & { notes: Note[] })[] {
  const noted = found.map((mention) => ({
    mention,
    words: text.slice(mention.start, mention.end),
    notes: [] as Note[],
  }));
  for (const [index, remark] of [...remarks, ...asides].entries()) {
    const isInline = index < remarks.length;
    const next = found.find(({ start }) => start >= remark.start);
    if (
      isInline &&
      found.some(
        ({ model, unread, start, end }) =>
          !model && unread.length > 0 && start < remark.start + remark.text.length + 3 && end > remark.start,
      )
    )
      continue;
    const owner = found.findLast(({ start }) => start < remark.start);
    const owners = noted.filter(
      ({ mention }) =>
        !owner ||
        !next ||
        mention.model === owner.model ||
        (mention.start < remark.start && mention.yearFrom === owner.yearFrom && mention.yearTo === owner.yearTo),
    );
    let notes = readNotes(remark.text);
    // "Gol 2010, Golf 2008 não": which of them is denied cannot be told.
    const isVague = isInline
      ? negation.test(fold(remark.text).replace(filler, ''))
      : notes.some(({ kind }) => kind === 'denial') && owners.length > 1;
    if (isVague) notes = [{ kind: 'doubt', text: remark.text }];
    for (const each of isVague ? noted : owners) each.notes.push(...notes);
  }
  return noted;
}
