import { inInsertBatches } from '@answergraph/database';
import { maskPersonalDetails } from '@answergraph/privacy';
import { Fault } from '@answergraph/service';
import { HeaderNotFound, type Header, type TableRow } from '@answergraph/tables';
import type { Claim } from '../graph/fact.ts';
import type { Writer } from '../tables.ts';
import { toColumnField, type ColumnField } from './columns.ts';
import type { ImportRun, RejectedRow } from './import-job.ts';

interface ImportColumn {
  readonly name: string;
  readonly field: ColumnField;
  readonly attribute: string | undefined;
  readonly samples: string[];
}

interface PreviewRow {
  readonly line: number;
  readonly sheet: string | undefined;
  readonly cells: readonly { readonly column: string; readonly value: string }[];
  readonly facts: readonly Claim[];
  readonly reason: string | undefined;
}

export interface Report {
  columnsRead: readonly ImportColumn[];
  preview: readonly PreviewRow[];
  rowCount: number;
  acceptedCount: number;
  rejectedCount: number;
  factCount: number;
  previousFactCount: number;
  droppedFactCount: number;
  needsConfirmation: boolean;
  newModels: readonly string[];
}

export const emptyReport: Readonly<Report> = {
  columnsRead: [],
  preview: [],
  rowCount: 0,
  acceptedCount: 0,
  rejectedCount: 0,
  factCount: 0,
  previousFactCount: 0,
  droppedFactCount: 0,
  needsConfirmation: false,
  newModels: [],
};

export type SourceRow = Pick<TableRow<string>, 'line' | 'sheet' | 'progress' | 'header' | 'values'>;

export interface RowResult {
  readonly isAccepted: boolean;
  readonly claims?: readonly Claim[];
  readonly reason?: string | undefined;
}

const previewRows = 20;
const previewFacts = 50;
const sampledRows = 200;
const maxSamples = 5;
const maxColumns = 1_000;
const maxRejectedRows = 100_000;

const shorten = (text: string): string => text.slice(0, 200).toWellFormed();

/** Gathers what an import tells its caller. */
export class Reporter {
  readonly report: Report = { ...emptyReport };
  readonly #jobId: string;
  readonly #columns = new Map<string, ImportColumn>();
  #header: Header<string> | undefined;
  readonly #unsaved: RejectedRow[] = [];

  constructor(jobId: string) {
    this.#jobId = jobId;
  }

  note({ line, sheet, header, values }: SourceRow, { isAccepted, claims = [], reason: cause }: RowResult): void {
    const { report } = this;
    const reason = cause && maskPersonalDetails(cause);
    report.rowCount++;
    report.factCount += claims.length;
    if (isAccepted) report.acceptedCount++;
    if (reason && ++report.rejectedCount <= maxRejectedRows)
      this.#unsaved.push({ jobId: this.#jobId, position: report.rejectedCount, line, sheet: sheet ?? null, reason });
    if (report.rowCount <= sampledRows || header !== this.#header) this.sample(header, values);
    if (report.rowCount > previewRows) return;
    const cells = values.flatMap((value, index) =>
      value ? { column: shorten(header.columns[index]?.name ?? ''), value: shorten(maskPersonalDetails(value)) } : [],
    );
    report.preview = [...report.preview, { line, sheet, cells, facts: claims.slice(0, previewFacts), reason }];
  }

  sample(header: Header<string>, values: readonly string[]): void {
    this.#header = header;
    for (const [index, { name, field }] of header.columns.entries()) {
      if (!name || (!this.#columns.has(name) && this.#columns.size >= maxColumns)) continue;
      const column = this.#columns.get(name) ?? { name: shorten(name), ...toColumnField(field), samples: [] };
      this.#columns.set(name, column);
      if (column.samples.length >= maxSamples) continue;
      const value = shorten(maskPersonalDetails(values[index] ?? ''));
      if (value && !column.samples.includes(value)) column.samples.push(value);
    }
  }

  /** A job that is taken up again writes the same rows, in place of those of the run before. */
  async saveRejectedRows(trx: Writer): Promise<void> {
    const rows = this.#unsaved.splice(0);
    if (rows[0]?.position === 1) await trx.deleteFrom('rejectedRows').where('jobId', '=', this.#jobId).execute();
    for (const batch of inInsertBatches(rows)) await trx.insertInto('rejectedRows').values(batch).execute();
  }

  async save(trx: Writer): Promise<void> {
    await this.saveRejectedRows(trx);
    const report = JSON.stringify({ ...this.report, columnsRead: [...this.#columns.values()] });
    await trx.updateTable('imports').set({ report }).where('jobId', '=', this.#jobId).execute();
  }
}

/** Runs an import so that it reports what it had read also when it fails. */
export async function withReporter(run: ImportRun, work: (reporter: Reporter) => Promise<void>): Promise<void> {
  const reporter = new Reporter(run.job.id);
  try {
    await work(reporter);
  } catch (error) {
    if (error instanceof HeaderNotFound)
      for (const values of [[], ...error.rows]) reporter.sample(error.header, values);
    if (error instanceof Fault && error.kind !== 'retry') await run.write((trx) => reporter.save(trx));
    throw error;
  }
}
