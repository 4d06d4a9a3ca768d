import { isUserFault } from '@answergraph/service';
import { readTable, type Layout, type TableRow } from '@answergraph/tables';
import type { Graph } from '../graph.ts';
import type { Claim } from '../graph/fact.ts';
import type { Writer } from '../tables.ts';
import { fileOf, type ImportRun } from './import-job.ts';
import { inTurns } from './in-turns.ts';
import { Rejection } from './rejection.ts';
import { withReporter } from './report.ts';

/** A kind of table whose rows can each be written by themselves, and again to no effect. */
export interface RecordImport<Entry> {
  readonly layout: Layout<string>;
  /** Sees every row before any is read. */
  survey?(row: TableRow<string>): void;
  /** May also throw the Fault that the same input would meet in a mutation. */
  read(row: TableRow<string>): Entry | Rejection;
  prepare(entries: readonly Entry[]): Promise<PreparedBatch> | PreparedBatch;
}

interface PreparedBatch {
  /** For each entry, in order. */
  readonly claims?: readonly (readonly Claim[])[];
  write(trx: Writer): Promise<unknown>;
}

const rowsPerBatch = 500;
const surveyShare = 0.1;

/** Reads the file twice, so that one that turns out to be damaged has changed nothing. */
export function importRecords<Entry>(graph: Graph, run: ImportRun, records: RecordImport<Entry>): Promise<void> {
  const { columns: mapped, dryRun } = run.job.payload;
  return withReporter(run, async (reporter) => {
    const file = await fileOf(graph, run);
    const batches = (): AsyncGenerator<TableRow<string>[]> =>
      inTurns(readTable(file, { ...records.layout, mapped }), rowsPerBatch, run.signal);
    for await (const rows of batches()) {
      for (const row of rows) if (!row.problem) records.survey?.(row);
      run.setProgress((rows[0]?.progress ?? 0) * surveyShare);
    }
    for await (const rows of batches()) {
      const read = rows.map((row) => ({ row, entry: readRow(records, row) }));
      const batch = await records.prepare(read.flatMap(({ entry }) => (entry instanceof Rejection ? [] : [entry])));
      let index = 0;
      for (const { row, entry } of read) {
        if (entry instanceof Rejection) reporter.note(row, { isAccepted: false, reason: entry.reason });
        else reporter.note(row, { isAccepted: true, claims: batch.claims?.[index++] ?? [] });
      }
      await run.write(async (trx) => {
        if (!dryRun) await batch.write(trx);
        await reporter.saveRejectedRows(trx);
      });
      run.setProgress(surveyShare + (rows[0]?.progress ?? 0) * (1 - surveyShare));
    }
    await run.finish((trx) => reporter.save(trx));
  });
}

function readRow<Entry>(records: RecordImport<Entry>, row: TableRow<string>): Entry | Rejection {
  if (row.problem) return new Rejection(row.problem);
  try {
    return records.read(row);
  } catch (error) {
    if (isUserFault(error)) return new Rejection(error.message);
    throw error;
  }
}
