import type { Catalogue, Entity, FindOptions, ItemMention } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { findDenial, readNotes, type Note } from './notes.ts';
import { filler, fold, negation, startsWithYes } from './phrases.ts';

export const leastConfidence = 0.8;
/** The 03/ of "até 03/2017", which is no year, and makes the clause its own condition. */
const monthOfYear = /(?<![\p{L}\d/.])(?:0[1-9]|1[0-2])\/(?=(?:19|20)\d\d\b)/gu;

export interface NotedMention {
  readonly mention: ItemMention;
  /** The words that it was read from. */
  readonly words: string;
  readonly notes: readonly Note[];
}

export interface FreeText {
  readonly mentions: readonly NotedMention[];
  /** From clauses that name no item of their own. They hold for the whole cell. */
  readonly notes: readonly Note[];
}

interface Remark {
  readonly start: number;
  readonly text: string;
}

/** Reads a cell such as "Gol 2009 a 2012 (sem ABS) / Saveiro 2010 a 2013". */
export function readFreeText(catalogue: Catalogue, cell: string, options: FindOptions): FreeText {
  const mentions: NotedMention[] = [];
  const notes: Note[] = [];
  let openDenial: Note | undefined;
  // It lasts until the next one.
  let lead: ItemMention['attributes'] = {};
  for (const clause of clausesOf(spelledOut(cell))) {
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

function spelledOut(cell: string): string {
  return cell
    .replace(/\bw\/o\b/gi, 'without')
    .replace(/\bw\/ ?/gi, 'with ')
    .replace(/[✗✘❌]/g, ' not ');
}

/** In "Gol 2010 somente 1.6, Fox 2011" the word would hand the engine to the next item. Offsets are kept. */
function withoutOnly(text: string): string {
  return text.replace(
    /(?<!\p{L})(?:only|somente|apenas|s[oó]lo|só|solamente)(?=\s.{0,80}\b(?:19|20)\d\d\b)/giu,
    (word) => ' '.repeat(word.length),
  );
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

const hasYear = (text: string): boolean => /\b(?:19|20)\d\d\b/.test(text);

/** A spaced slash or dash ends a clause only after a name with its years, so "Gol / Voyage 2010" stays whole. */
function clausesOf(cell: string): string[] {
  const outsideBrackets = String.raw`(?![^()]{0,200}\))`;
  const sentences = cell.split(
    new RegExp(String.raw`(?:[;|\r\n•]|(?<=\d|\p{L}{5}|\))\.\s+(?=\p{L}))${outsideBrackets}`, 'u'),
  );
  return sentences.flatMap((sentence) => {
    const clauses = [''];
    for (const piece of sentence.split(new RegExp(String.raw`(?= [/–-] \p{L}{2})${outsideBrackets}`, 'u'))) {
      const last = clauses.pop() ?? '';
      const end = last.slice(-100);
      clauses.push(
        ...(/\p{L}.* '?(?:19|20)?\d\d\b/u.test(end) && (hasYear(piece) || findDenial(end) || /\d\d\b/.test(piece))
          ? [last, piece.slice(3)]
          : [last + piece]),
      );
    }
    return clauses.filter((clause) => clause.trim());
  });
}

/** Blanks out what stands in brackets or after "except", so that it is not taken for something that fits. */
function partAsides(clause: string): { names: string; asides: Remark[] } {
  const asides: Remark[] = [];
  const unbracketed = clause.replace(/\(([^()]*)\)/g, (aside, text: string, start: number) => {
    const isYears = /^[\d\s/>+–-]+(?:(?:a|to|al|at[eé]) [\d/]+)?$/.test(text);
    if (!isYears) asides.push({ start, text });
    return isYears ? ` ${text} ` : ' '.repeat(aside.length);
  });
  const denial = findDenial(unbracketed);
  if (!denial) return { names: unbracketed, asides };
  const before = asides.filter(({ start }) => start < denial.start);
  return {
    names: unbracketed.slice(0, denial.start),
    asides: [...before, { start: denial.start, text: clause.slice(denial.start) }],
  };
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
function attachRemarks(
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
