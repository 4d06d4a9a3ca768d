import type { ResolvedItem } from '@answergraph/domains';
import { findDenial, readNotes, type Note } from './notes.ts';

interface CellModel {
  readonly text: string;
  readonly found: ResolvedItem | undefined;
}

type Resolve = (name: string) => ResolvedItem | undefined;

const separator = /\s*(?:[/;|\r\n]|,(?!\d\b)|\s(?:e|y|and|&|\+|-)\s)\s*/i;

/** Reads a model's cell that is not one listed name: "Gol / Voyage", "Silverado 1500/2500", "Golf (exceto GTI)". */
export function readModelCell(cell: string, resolve: Resolve): { models: CellModel[]; notes: Note[] } {
  const notes: Note[] = [];
  const unbracketed = cell.replace(/\(([^()]*)\)/g, (_aside, text: string) => {
    notes.push(...readNotes(text));
    return ' ';
  });
  const denial = findDenial(unbracketed);
  if (denial) notes.push(...readNotes(unbracketed.slice(denial.start)));
  const names = unbracketed.slice(0, denial?.start).trim();
  const whole = { text: names, found: resolve(names) };
  if (whole.found?.known) return { models: [whole], notes };

  const models: CellModel[] = [];
  for (const piece of names.split(separator).filter(Boolean))
    models.push(readPiece(piece, models.at(-1)?.text, resolve));
  // "F/A 18" is one name.
  const isList = models.some(({ found }) => found?.known) || /[,;] | \/ /.test(names);
  return { models: isList && models.length > 1 ? withSharedAttributes(models) : [whole], notes };
}

/** A piece with a number goes on with the series before it: the 12 of "Redmi Note 11/12" is no Xiaomi 12. */
function readPiece(piece: string, previous: string | undefined, resolve: Resolve): CellModel {
  const series = /^(\D*\s)\S*\d/.exec(previous ?? '')?.[1];
  if (series !== undefined && /^\S*\d/.test(piece)) {
    const found = resolve(series + piece);
    if (/^\d/.test(piece) || found?.known) return { text: series + piece, found };
  }
  return { text: piece, found: resolve(piece) };
}

/** In "Gol/Voyage 1.6" the engine may be meant for both, so it is. */
function withSharedAttributes(models: readonly CellModel[]): CellModel[] {
  const last = models.at(-1)?.found?.item.attributes;
  return models.map(({ text, found }) => ({
    text,
    found: found && { ...found, item: { ...found.item, attributes: { ...last, ...found.item.attributes } } },
  }));
}
