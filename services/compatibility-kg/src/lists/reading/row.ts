import { missingIdentity, parseYears, type Catalogue, type Item } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import { withYears } from '../../graph/years.ts';
import { readFlag } from '../../imports/cells.ts';
import { attributeOfField } from '../../imports/columns.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import { combineAttributes, readAttributeCells, type AttributeCells } from './attribute-cells.ts';
import { Memo } from './memo.ts';
import { namedInRow, type Named } from './named-items.ts';
import { readNotes, type Note } from './notes.ts';
import * as phrases from './phrases.ts';
import { readRowYears, type RowYears } from './row-years.ts';
import { statementsOf, type Outcome } from './statements.ts';

export type Cells = Readonly<Partial<Record<string, string>>>;

export function newRowMemos() {
  return {
    names: new Memo<(Named | Rejection)[]>(),
    notes: new Memo<Note[] | Rejection>(),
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

const exceptWords = { en: 'Except', pt: 'Exceto', es: 'Excepto' };

/** What a row says, whichever product it is about. Never empty. */
export function readRow(context: RowContext, given: Cells): Outcome[] {
  const { catalogue, memos, domain, language } = context;
  if (domain && !catalogue.domain(domain)) return [new Rejection(`The store has no domain ${quote(domain)}.`)];
  const cells = withCellsInPlace(given);
  const hasVerdicts = context.hasVerdicts && cells.VERDICT === given.VERDICT;
  const rowNotes = memos.notes.of(
    [cells.VERDICT, cells.NOTE, cells.EXCEPTION, cells.EQUIPMENT, hasVerdicts, language],
    () => notesOfRow(cells, hasVerdicts, language),
  );
  if (rowNotes instanceof Rejection) return [rowNotes];
  const isUniversal = readFlag(cells.UNIVERSAL, 'universal');
  if (isUniversal instanceof Rejection) return [isUniversal];
  if (
    isUniversal &&
    ![cells.MODEL, cells.VEHICLE, cells.APPLICATION].some(
      (cell) => cell && !phrases.saysUniversal.test(phrases.fold(cell)),
    )
  )
    return statementsOf(catalogue, undefined, rowNotes, language);

  const years = memos.years.of([cells.YEARS, cells.YEAR_FROM, cells.YEAR_TO, language], () =>
    readRowYears(cells, language),
  );
  const attributeParts = Object.keys(cells).flatMap((field) => (attributeOfField(field) ? [field, cells[field]] : []));
  attributeParts.push(cells.ATTRIBUTES);
  const attributes = memos.attributeCells.of(attributeParts, () => readAttributeCells(cells));
  if (years instanceof Rejection) return [years];
  if (attributes instanceof Rejection) return [attributes];
  const hasYears = years !== undefined;
  const nameParts = [
    cells.BRAND,
    cells.VEHICLE,
    cells.MODEL,
    cells.APPLICATION,
    hasYears,
    domain,
    language,
    context.isBrandOfItem,
  ];
  const outcomes = memos.names
    .of(nameParts, () => namedInRow(context, cells, hasYears))
    .flatMap((named) => {
      if (named instanceof Rejection) return named;
      const trim = [named.version, attributes.values.trim].filter(Boolean).join(' ');
      const alternatives = memos.attributes.of(
        [named.item.domain, JSON.stringify(named.item.attributes), trim, ...attributeParts],
        () => combineAttributes(catalogue, named.item, { ...attributes.values, ...(trim && { trim }) }),
      );
      if (alternatives instanceof Rejection) return alternatives;
      const items = alternatives.map((own) => ({ ...named.item, attributes: own }));
      if (named.isDenied) return items.map((item): Outcome => ({ type: 'NONE', item }));
      const notes = [...named.notes, ...attributes.notes, ...rowNotes].filter(
        ({ text }) => !(context.isWheelPart && phrases.rimSize.test(phrases.fold(text))),
      );
      return items.flatMap((item) => inEachSpan(context, { item, notes }, years));
    });
  return outcomes.length > 0 ? outcomes : [new Rejection('The row takes back every year that it names.')];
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

function notesOfRow(
  { VERDICT = '', NOTE = '', EXCEPTION = '', EQUIPMENT }: Cells,
  hasVerdicts: boolean,
  language: RowContext['language'],
): Note[] | Rejection {
  const verdict = phrases.fold(VERDICT);
  const condition = (text: string): Note => ({ kind: 'condition', text: maskPersonalDetails(text) });
  const exceptions = readNotes(EXCEPTION).flatMap((note): Note[] => {
    if (note.kind === 'exception') return [note];
    if (phrases.saysNothing.test(phrases.fold(note.text))) return [];
    return [
      {
        kind: 'exception',
        text: `${exceptWords[language ?? 'en']} ${note.text}`,
        subject: note.text,
        mayNameOthers: true,
      },
    ];
  });
  const others = [...exceptions, ...(EQUIPMENT ? [condition(EQUIPMENT)] : [])];
  if (phrases.saysConditional.test(verdict))
    return NOTE ? [condition(NOTE), ...others] : new Rejection('The row is conditional and names no condition.');
  const notes = [...readNotes(NOTE), ...others];
  if (!hasVerdicts || phrases.saysYes.test(verdict)) return notes;
  // Beside a no, a remark gives the reason, unless it narrows the no.
  const mayNarrow = ({ kind, text }: Note): boolean =>
    kind === 'exception' ||
    [phrases.equipment, phrases.restriction, /\b(?:with|com|con|for|para)\b|\?/].some((words) =>
      words.test(phrases.fold(text)),
    );
  if (phrases.saysNo.test(verdict))
    return [{ kind: 'denial', text: VERDICT }, ...notes.filter((note) => mayNarrow(note) || others.includes(note))];
  const [, rest] = /^(?:yes|sim|s[ií])\b\W+(.+)/is.exec(VERDICT) ?? [];
  const said = readNotes(rest ?? VERDICT);
  if (
    rest ??
    said.some(
      ({ kind, text }) => kind === 'denial' || (kind === 'condition' && phrases.onlyIf.test(phrases.fold(text))),
    )
  )
    return [...said, ...notes];
  return new Rejection(
    VERDICT
      ? `${quote(VERDICT)} says neither that it fits nor that it does not.`
      : 'The row does not say whether it fits.',
  );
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
