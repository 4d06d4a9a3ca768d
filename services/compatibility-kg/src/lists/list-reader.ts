import { type Catalogue, type CatalogueModel, type Item } from '@answergraph/domains';
import { maskPersonalDetails } from '@answergraph/privacy';
import type { Header, TableRow } from '@answergraph/tables';
import type { Claim } from '../graph/fact.ts';
import { readSku } from '../imports/cells.ts';
import type { ColumnChoice } from '../imports/columns.ts';
import type { ListOptions } from '../imports/import-job.ts';
import { Rejection } from '../imports/rejection.ts';
import type { RowResult, SourceRow } from '../imports/report.ts';
import { Ledger } from './ledger.ts';
import { readHeader, type ListHeader } from './reading/header.ts';
import { Memo } from './reading/memo.ts';
import { fold, wheelPart } from './reading/phrases.ts';
import { newRowMemos, readRow, type Cells } from './reading/row.ts';
import { RowsAbove } from './reading/rows-above.ts';
import type { Outcome } from './reading/statements.ts';

export interface ListRow extends RowResult {
  readonly row: SourceRow;
  readonly claims: readonly Claim[];
}

const maxTitleLength = 2_000;
const maxReasons = 5;

/** Turns the rows of one list into claims, and remembers what the list has named. */
export class ListReader {
  readonly ledger = new Ledger();
  /** Those that the catalogue lacks. */
  readonly newModels: CatalogueModel[] = [];
  readonly titles = new Map<string, string>();
  readonly #catalogue: Catalogue;
  readonly #options: Pick<ListOptions, 'domain' | 'language'>;
  readonly #mapped: readonly ColumnChoice[];
  readonly #headers = new WeakMap<Header<string>, ListHeader>();
  readonly #seenModels = new Set<string>();
  readonly #memos = newRowMemos();
  readonly #above = new RowsAbove();
  readonly #wheelParts = new Memo<boolean>();

  constructor(
    catalogue: Catalogue,
    options: Pick<ListOptions, 'domain' | 'language'>,
    mapped: readonly ColumnChoice[],
  ) {
    this.#catalogue = catalogue;
    this.#options = options;
    this.#mapped = mapped;
  }

  read(source: TableRow<string>): ListRow {
    const { line, sheet, progress, values, problem } = source;
    const given = this.#above.enter(source);
    const { SKU, TITLE: title } = given;
    const header = this.#headers.get(source.header) ?? readHeader(this.#catalogue, source.header, this.#mapped);
    this.#headers.set(source.header, header);
    const row = { line, sheet, progress, values, header };
    const sku = problem
      ? new Rejection(problem)
      : ((header.hasVerdicts ? undefined : this.#above.denial) ?? header.withdrawalIn(values) ?? readSku(SKU));
    if (sku instanceof Rejection) return { row, isAccepted: false, claims: [], reason: sku.reason };

    const claims: Claim[] = [];
    const reasons = new Set<string>();
    let repeated: number | undefined;
    const [equipment, notes] = [header.equipmentIn(values), header.notesIn(values)];
    const cells =
      equipment || notes
        ? { ...given, EQUIPMENT: equipment, NOTE: [given.NOTE, notes].filter(Boolean).join('; ') }
        : given;
    const filled = header.marked.fill(cells, values);
    for (const outcome of filled instanceof Rejection ? [filled] : this.#outcomesOf(filled, header, title)) {
      if (outcome instanceof Rejection) {
        reasons.add(outcome.reason);
        continue;
      }
      const earlier = this.ledger.enter(sku, outcome, line);
      if (earlier === undefined) claims.push({ sku, ...outcome, line });
      else repeated = earlier;
    }
    if (claims.length === 0 && repeated !== undefined) reasons.add(`The row is a duplicate of line ${repeated}.`);
    if (claims.length > 0 && title && !this.titles.has(sku))
      this.titles.set(sku, maskPersonalDetails(title).slice(0, maxTitleLength).toWellFormed());
    return {
      row,
      isAccepted: claims.length > 0,
      claims,
      reason: [...reasons].slice(0, maxReasons).join(' ') || undefined,
    };
  }

  #outcomesOf(cells: Cells, header: ListHeader, title = ''): Outcome[] {
    const { domain, language = header.language } = this.#options;
    const context = {
      catalogue: this.#catalogue,
      memos: this.#memos,
      domain: cells.DOMAIN?.toLowerCase() ?? domain,
      language,
      isBrandOfItem: header.isBrandOfItem,
      hasVerdicts: header.hasVerdicts,
      isWheelPart: title !== '' && this.#wheelParts.of([title], () => wheelPart.test(fold(title))),
    };
    const outcomes = readRow(context, cells);
    for (const outcome of outcomes) if (!(outcome instanceof Rejection) && outcome.item) this.#noteModel(outcome.item);
    return outcomes;
  }

  #noteModel({ domain, brand, model }: Item): void {
    const key = `${domain} ${brand} ${model}`;
    if (this.#seenModels.has(key)) return;
    this.#seenModels.add(key);
    if (!this.#catalogue.resolveItem({ domain, brand, model })?.known) this.newModels.push({ domain, brand, model });
  }
}
