import { missingIdentity, parseYears, type Catalogue, type Item } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { withYears } from '../../graph/years.ts';
import { readFlag } from '../../imports/cells.ts';
import { attributeOfField } from '../../imports/columns.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import { combineAttributes, readAttributeCells, type AttributeCells } from './attribute-cells.ts';
import { flawIn } from './cell-flaws.ts';
import { Memo } from './memo.ts';
import { namedInRow } from './named-in-row.ts';
import { isKnownBrand, type Named } from './named.ts';
import type { Note } from './notes.ts';
import * as phrases from './phrases.ts';
import { readRowNotes } from './row-notes.ts';
import { readRowYears, type RowYears } from './row-years.ts';
import { statementsOf, type Outcome } from './statements.ts';
import { withVersionRead } from './version-note.ts';

export type Cells = Readonly<Partial<Record<string, string>>>;

export function newRowMemos() {
  return {
    names: new Memo<(Named | Rejection)[]>(),
    notes: new Memo<Note[] | Rejection>(),
    versionNotes: new Memo<Note>(),
    years: new Memo<RowYears[] | Rejection | undefined>(),
    attributeCells: new Memo<AttributeCells | Rejection>(),
    attributes: new Memo<Item['attributes'][] | Rejection>(),
  };
}

export interface RowContext {
  readonly catalogue: Catalogue;
  readonly memos: ReturnType<typeof newRowMemos>;
  readonly domain: string | undefined;
  readonly language: phrases.ListLanguage;
  readonly isBrandOfItem: boolean;
  readonly hasVerdicts: boolean;
  /** A rim size is then the product's own, and no condition. */
  readonly isWheelPart: boolean;
}

const maxNotes = 50;

/** What a row says, whichever product it is about. Never empty. */
export function readRow(context: RowContext, given: Cells): Outcome[] {
  const { catalogue, memos, domain, language, isBrandOfItem } = context;
  if (domain && !catalogue.domain(domain)) return [new Rejection(`The store has no domain ${quote(domain)}.`)];
  const cells = withCellsInPlace(given);
  const flaw = flawIn(cells);
  if (flaw) return [flaw];

  const hasVerdicts = context.hasVerdicts && cells.VERDICT === given.VERDICT;
  const noteCells = [cells.VERDICT, cells.NOTE, cells.EXCEPTION, cells.EQUIPMENT];
  const notes = memos.notes.of([...noteCells, hasVerdicts, language], () => readRowNotes(cells, hasVerdicts, language));
  const isUniversal = readFlag(cells.UNIVERSAL, 'universal');
  if (notes instanceof Rejection) return [notes];
  if (isUniversal instanceof Rejection) return [isUniversal];
  const nameCells = [cells.VEHICLE, cells.MODEL, cells.APPLICATION];
  if (isUniversal && nameCells.every((cell) => !cell || phrases.saysUniversal.test(phrases.fold(cell))))
    return statementsOf(catalogue, undefined, [...limitsOfUniversal(context, cells), ...notes], language);

  const yearCells = [cells.YEARS, cells.YEAR_FROM, cells.YEAR_TO];
  const years = memos.years.of([...yearCells, language], () => readRowYears(cells, language));
  const attributeCells = Object.keys(cells).flatMap((field) => (attributeOfField(field) ? [field, cells[field]] : []));
  const attributes = memos.attributeCells.of([...attributeCells, cells.ATTRIBUTES], () => readAttributeCells(cells));
  if (years instanceof Rejection) return [years];
  if (attributes instanceof Rejection) return [attributes];

  const hasYears = years !== undefined;
  const details = { years, attributes: attributes.values, notes: [...attributes.notes, ...notes] };
  const outcomes = memos.names
    .of([...nameCells, cells.BRAND, hasYears, domain, language, isBrandOfItem], () =>
      namedInRow(context, cells, hasYears),
    )
    .flatMap((named) => (named instanceof Rejection ? named : withDetails(context, named, details)));
  return outcomes.length > 0 ? outcomes : [new Rejection('The row takes back every year that it names.')];
}

/** A product that is universal for one make, some years or an engine does not fit everything. */
function limitsOfUniversal(context: RowContext, cells: Cells): Note[] {
  const limits = Object.entries(cells).flatMap(([field, cell = '']) => {
    const isLimit = field === 'BRAND' ? isKnownBrand(context, cell) : /^(?:YEAR|attribute:)/.test(field);
    const saysLittle = [phrases.saysAll, phrases.saysNothing].some((sign) => sign.test(phrases.fold(cell)));
    return isLimit && !saysLittle ? cell : [];
  });
  return limits.length > 0 ? [{ kind: 'condition', text: maskPersonalDetails(limits.join(', ')) }] : [];
}

/** What a row's other cells say of each item that it names. */
interface Details {
  readonly years: readonly RowYears[] | undefined;
  readonly attributes: AttributeCells['values'];
  readonly notes: readonly Note[];
}

function withDetails(context: RowContext, named: Named, details: Details): Outcome[] {
  const { item, version } = named;
  const given = version
    ? { ...details.attributes, trim: `${version} ${details.attributes.trim ?? ''}`.trim() }
    : details.attributes;
  const alternatives = context.memos.attributes.of([item.domain, JSON.stringify([item.attributes, given])], () =>
    combineAttributes(context.catalogue, item, given),
  );
  if (alternatives instanceof Rejection) return [alternatives];
  const items = alternatives.map((attributes) => ({ ...item, attributes }));
  if (named.isDenied) return items.map((denied) => ({ type: 'NONE', item: denied }));
  if (named.notes.length + details.notes.length > maxNotes)
    return [new Rejection(`The row is past the limit of ${maxNotes} remarks on one item.`)];
  const notes = [...named.notes, ...details.notes]
    .filter(({ text }) => !(context.isWheelPart && phrases.rimSize.test(phrases.fold(text))))
    .map((note) =>
      note.kind === 'harmless'
        ? context.memos.versionNotes.of([item.domain, item.brand, item.model, note.text], () =>
            withVersionRead(context.catalogue, item, note),
          )
        : note,
    );
  return items.flatMap((each) => inEachSpan(context, { item: each, notes }, details.years));
}

/** Moves what a column's name left open to the field that its content shows. */
function withCellsInPlace(cells: Cells): Cells {
  const { VERDICT, MODEL, VEHICLE, APPLICATION, YEARS, YEAR_FROM } = cells;
  // "Fits" may head a yes and no, or the vehicles themselves.
  if (VERDICT && !(MODEL ?? VEHICLE ?? APPLICATION ?? cells.UNIVERSAL))
    return { ...cells, APPLICATION: VERDICT, VERDICT: undefined };
  // In Spanish-speaking America a car's "modelo" is its year.
  if (MODEL && (VEHICLE ?? APPLICATION) && !(YEARS ?? YEAR_FROM) && parseYears(MODEL))
    return { ...cells, YEARS: MODEL, MODEL: undefined };
  return cells;
}

function inEachSpan(context: RowContext, { item, notes }: Named, years: readonly RowYears[] | undefined): Outcome[] {
  const { catalogue, language } = context;
  const domain = catalogue.domain(item.domain);
  const takesYears = years && domain?.hasYears && item.yearFrom === undefined;
  const missing = domain ? missingIdentity(item, domain).filter((name) => !(takesYears && name === 'year')) : [];
  if (missing.length > 0) return [new Rejection(`${nameOf(item)} has no ${missing.join(' and no ')}.`)];
  if (!takesYears) return statementsOf(catalogue, item, notes, language);
  return years.flatMap(({ condition, ...span }) =>
    statementsOf(
      catalogue,
      withYears(item, span),
      condition ? [...notes, { kind: 'condition', text: condition }] : notes,
      language,
    ),
  );
}

function nameOf({ brand = '', model }: Item): string {
  return quote(`${brand} ${model}`);
}
