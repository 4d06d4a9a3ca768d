import type { Catalogue, FindOptions, ItemMention } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { clausesOf, hasYear, partAsides } from './clauses.ts';
import { findDenial, readNotes, type Note } from './notes.ts';
import { blanked, fold, startsWithYes } from './phrases.ts';
import { attachRemarks, remarksIn, type NotedMention } from './remarks.ts';

export const leastConfidence = 0.8;
/** The 03/ of "até 03/2017", which is no year, and makes the clause its own condition. */
const monthOfYear = /(?<![\p{L}\d/.])(?:0[1-9]|1[0-2])\/(?=(?:19|20)\d\d\b)/gu;

export interface FreeText {
  readonly mentions: readonly NotedMention[];
  /** From clauses that name no item of their own. They hold for the whole cell. */
  readonly notes: readonly Note[];
}

/** Reads a cell such as "Gol 2009 a 2012 (sem ABS) / Saveiro 2010 a 2013". */
export function readFreeText(catalogue: Catalogue, cell: string, options: FindOptions): FreeText {
  const mentions: NotedMention[] = [];
  const notes: Note[] = [];
  let openDenial: Note | undefined;
  // It lasts until the next one.
  let lead: ItemMention['attributes'] = {};
  for (const clause of clausesOf(cell)) {
    const { names: text, asides } = partAsides(clause.replace(monthOfYear, ''));
    lead = leadOf(catalogue, text, options) ?? lead;
    const found = catalogue
      .findItems(withoutOnly(text), options)
      .map((mention) => ({ ...mention, attributes: { ...lead, ...mention.attributes } }));
    const doubt = openDenial && !startsWithYes.test(fold(clause)) ? openDenial : undefined;
    openDenial = deniesOtherModels(catalogue, clause, found.at(-1) ?? mentions.at(-1)?.mention, options)
      ? { kind: 'doubt', text: clause }
      : doubt;
    if (!found.some(({ model, brand, unread }) => model ?? brand ?? (unread.length > 0 && hasYear(text)))) {
      // "Gol 2010; 2012" goes on with the model before; any other clause is a remark.
      const previous = mentions.at(-1)?.mention;
      const continues =
        previous &&
        found.length > 0 &&
        asides.length === 0 &&
        clause.search(monthOfYear) < 0 &&
        found.every(({ yearFrom }) => yearFrom) &&
        /^\W*\d/.test(clause) &&
        remarksIn(catalogue, text, options).length === 0;
      if (!continues) notes.push(...readNotes(clause));
      else
        mentions.push(
          ...found.map((own) => ({
            mention: {
              ...previous,
              ...own,
              brand: previous.brand,
              model: previous.model,
              attributes: { ...previous.attributes, ...own.attributes },
            },
            words: clause,
            notes: doubt ? [doubt] : (mentions.at(-1)?.notes ?? []),
          })),
        );
      continue;
    }
    // A value that stands by itself ("somente 1.6") is no item, and stays a remark.
    const items = found.filter(({ model, brand, yearFrom, unread }) => model ?? brand ?? yearFrom ?? unread.length > 0);
    const noted = attachRemarks(items, text, remarksIn(catalogue, text, options, items), asides);
    if (clause.search(monthOfYear) >= 0)
      for (const each of noted) each.notes.push({ kind: 'condition', text: maskPersonalDetails(clause.trim()) });
    mentions.push(...(doubt ? noted.map((each) => ({ ...each, notes: [doubt] })) : noted));
  }
  // "Gol 2010; não serve; Fox 2010": which of them is denied cannot be told.
  const isVague = (note: Note): boolean => note.kind === 'denial' && mentions.length > 1;
  return { mentions, notes: notes.map((note) => (isVague(note) ? { kind: 'doubt', text: note.text } : note)) };
}

/** In "Gol 2010 somente 1.6, Fox 2011" the word would hand the engine to the next item. Offsets are kept. */
function withoutOnly(text: string): string {
  return blanked(text, /(?<!\p{L})(?:only|somente|apenas|s[oó]lo|só|solamente)(?=\s.{0,80}\b(?:19|20)\d\d\b)/giu);
}

/** The values before a clause's first name hold for each of its items: "Motor 1.6: Gol 2010, Fox 2010". */
function leadOf(catalogue: Catalogue, text: string, options: FindOptions): ItemMention['attributes'] | undefined {
  const entities = catalogue.findEntities(text, options);
  const first = entities.findIndex(({ name }) => ['brand', 'model', 'year'].includes(name));
  if (first < 1 || !entities.some(({ name }) => name === 'model')) return undefined;
  const byName = Map.groupBy(entities.slice(0, first), ({ name }) => name);
  return Object.fromEntries(Array.from(byName, ([name, same]) => [name, same.map(({ value }) => value).join(' ')]));
}

/** After "Does not fit: Gol 2010", the next line may go on with what does not fit. */
function deniesOtherModels(
  catalogue: Catalogue,
  clause: string,
  own: ItemMention | undefined,
  options: FindOptions,
): boolean {
  const unbracketed = clause.replace(/\([^()]*\)/g, ' ');
  const denial = findDenial(unbracketed);
  if (!denial) return false;
  const subject = unbracketed.slice(denial.end);
  return (
    subject.includes(':') ||
    catalogue.findItems(subject, options).some(({ model }) => model !== undefined && model !== own?.model)
  );
}
