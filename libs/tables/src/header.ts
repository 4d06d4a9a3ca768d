import { Fault } from '@answergraph/service/fault';

/** What a caller looks for in a table. */
export interface Layout<Field extends string> {
  /** The names that a field's column may bear, compared by `columnKey`. Of two columns, the name listed first wins. */
  readonly names: Readonly<Record<Field, readonly string[]>>;
  /** A header has at least one field of each group. */
  readonly required: readonly (readonly Field[])[];
  /** Fields that may have several columns ("Note 1", "Note 2"), whose cells are joined by "; ". */
  readonly repeatable?: readonly Field[];
  /** The user's own choices, which go before `names`. A null field sets the column aside. */
  readonly mapped?: readonly { readonly column: string; readonly field: Field | null }[];
}

export interface Column<Field extends string> {
  /** As the file spells it. */
  readonly name: string;
  /** Undefined for a name that is not known; null for a column that was set aside or lost to a better name. */
  readonly field: Field | null | undefined;
}

export interface Header<Field extends string> {
  readonly columns: readonly Column<Field>[];
}

/** "Cód. do Produto" and "cod_produto" have the same key. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=\S[ _])(?:d[aeo]|del|de la|of)[ _](?=\S)/g, '')
    .replace(/[^\p{L}\d]/gu, '');
}

/** Carries the row that is most like a header, with the first rows under it, so that its columns can be mapped. */
export class HeaderNotFound extends Fault {
  readonly header: Header<string>;
  readonly rows: readonly (readonly string[])[];

  constructor(message: string, { header, rows }: Candidate<string>) {
    super('COLUMNS_NOT_RECOGNISED', message);
    this.header = header;
    this.rows = rows;
  }
}

interface Candidate<Field extends string> {
  readonly header: Header<Field>;
  readonly rows: (readonly string[])[];
}

const maxSampleRows = 5;

interface Match<Field> {
  readonly field: Field | null;
  readonly rank: number;
}

/** Recognises header rows. */
export class HeaderFinder<Field extends string> {
  readonly #layout: Layout<Field>;
  readonly #known = new Map<string, Match<Field>>();
  #nearest: Candidate<Field> | undefined;
  #hasFound = false;

  constructor(layout: Layout<Field>) {
    this.#layout = layout;
    for (const field of Object.keys(layout.names) as Field[]) {
      for (const [rank, name] of layout.names[field].entries()) {
        if (!this.#known.has(columnKey(name))) this.#known.set(columnKey(name), { field, rank });
      }
    }
    for (const { column, field } of layout.mapped ?? []) this.#known.set(columnKey(column), { field, rank: -1 });
  }

  get hasFound(): boolean {
    return this.#hasFound;
  }

  knows(name: string): boolean {
    return this.#match(name) !== undefined;
  }

  /** Undefined unless the names cover what is required. */
  find(names: readonly string[]): Header<Field> | undefined {
    const header = this.name(names);
    if (this.#lacking(header).length > 0) return undefined;
    this.#hasFound = true;
    return header;
  }

  /** Notes a row that stands under no header. `names` are its own, when they are not its values. */
  passOver(values: readonly string[], names = values): void {
    const header = this.name(names);
    if (!this.#nearest || likelihood(header) > likelihood(this.#nearest.header)) {
      this.#nearest = { header, rows: [] };
      if (names === values) return;
    }
    const { header: nearest, rows } = this.#nearest;
    if (rows.length < maxSampleRows && values.length * 2 > nearest.columns.length) rows.push(values);
  }

  name(names: readonly string[]): Header<Field> {
    const matches = names.map((name) => this.#match(name));
    const isBeaten = ({ field, rank }: Match<Field>): boolean =>
      !this.#repeats(field) && matches.some((other) => other?.field === field && other.rank < rank);
    return {
      columns: matches.map((match, index) => ({
        name: names[index] ?? '',
        field: match && (isBeaten(match) ? null : match.field),
      })),
    };
  }

  #lacking({ columns }: Header<Field>): (readonly Field[])[] {
    return this.#layout.required.filter((group) => !columns.some(({ field }) => field && group.includes(field)));
  }

  /** Refuses a header that could be read in two ways. */
  check({ columns }: Header<Field>, line: number): void {
    const twin = columns.find(
      ({ field }, index) =>
        field && !this.#repeats(field) && columns.findIndex((other) => other.field === field) < index,
    );
    if (!twin) return;
    throw new Fault(
      'COLUMNS_NOT_RECOGNISED',
      `The header above line ${line} has two columns for "${twin.name}". Rename one.`,
    );
  }

  whyNoRows(): Fault {
    if (this.#hasFound) return new Fault('FILE_EMPTY', 'The file has a header and no rows.');
    if (!this.#nearest) return new Fault('FILE_EMPTY', 'The file has no rows.');
    const wanted = this.#lacking(this.#nearest.header).map((group) =>
      group.map((field) => `"${this.#layout.names[field][0] ?? field}"`).join(' or '),
    );
    return new HeaderNotFound(
      `No header was found: there is no column for ${wanted.join(', nor for ')}. ` +
        `The likeliest header has ${listNames(this.#nearest.header)}. Rename the columns, or map them.`,
      this.#nearest,
    );
  }

  #repeats(field: Field | null): boolean {
    return field === null || (this.#layout.repeatable?.includes(field) ?? false);
  }

  #match(name: string): Match<Field> | undefined {
    if (!name || name.length > 100) return undefined;
    const match = this.#known.get(columnKey(name)) ?? this.#known.get(columnKey(name.replace(/\(.*\)/, '')));
    // "Engine 2" is a second column of engines, and "Engine 1.6" is not.
    if (match || /\d[.,]\d/.test(name)) return match;
    const numbered = this.#known.get(columnKey(name).replace(/\d+$/, ''));
    return numbered?.field && this.#repeats(numbered.field) ? numbered : undefined;
  }
}

/** For a row that stands under no header. */
export const noHeader: Header<never> = { columns: [] };

export function countFields({ columns }: Header<string>): number {
  return columns.filter(({ field }) => field).length;
}

/** A title has fewer cells than a header, and a row of data more numbers. */
function likelihood(header: Header<string>): number {
  return countFields(header) + header.columns.filter(({ name }) => /\p{L}/u.test(name)).length * 2;
}

export function listNames({ columns }: Header<string>): string {
  const named = columns.filter(({ name }) => name).slice(0, 30);
  return named.map(({ name }) => `"${name.slice(0, 60)}"`).join(', ');
}

/** A header of two rows, as when "Year" spans "From" and "To". */
export function joinHeaderRows(
  upper: readonly string[],
  lower: readonly string[],
  knows: (name: string) => boolean,
): string[] {
  let spanning = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [above = '', below = ''] = [upper[index], lower[index]];
    spanning = above || spanning;
    if (!below || below === above) return above;
    return knows(`${spanning} ${below}`) ? `${spanning} ${below}` : below;
  });
}
