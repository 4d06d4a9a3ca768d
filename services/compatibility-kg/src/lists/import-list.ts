import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@answergraph/database';
import { Fault } from '@answergraph/service';
import { readTable, type TableRow } from '@answergraph/tables';
import type { Graph } from '../graph.ts';
import type { Origin } from '../graph/fact.ts';
import { beginListVersion, liveListVersion, switchListVersion } from '../graph/list-versions.ts';
import { factsOfOrigin } from '../graph/read-facts.ts';
import { addFacts } from '../graph/write-facts.ts';
import { fileOf, type ImportRun, type ListOptions } from '../imports/import-job.ts';
import { inTurns } from '../imports/in-turns.ts';
import { withReporter, type Report, type Reporter } from '../imports/report.ts';
import { productsBySku } from '../products/read-products.ts';
import { writeProducts } from '../products/write-products.ts';
import type { Reader } from '../tables.ts';
import { isAcesName, readAces } from './aces/read-aces.ts';
import { readVehicleIds } from './aces/vehicle-ids.ts';
import type { Ledger } from './ledger.ts';
import { ListReader, type ListRow } from './list-reader.ts';
import { listLayout } from './reading/columns.ts';
import { enqueueSweep, sweepList } from './sweep.ts';

const maxFacts = 5_000_000;
/** Each commit rewrites a page of the index by model for every model in it, so small batches cost far more in all. */
const factsPerWrite = 2_000;
const factsPerRead = 1_000;
const manyFacts = 10_000;
const shownModels = 100;

/** Writes a list as a version that nobody sees, and then puts it in the place of the one before. */
export function importList(graph: Graph, run: ImportRun, options: ListOptions): Promise<void> {
  const { storeId, payload } = run.job;
  const { key } = options;
  return withReporter(run, async (reporter) => {
    const catalogue = await graph.catalogues.current(run.caller);
    const file = await fileOf(graph, run);
    const rows = isAcesName(file.name)
      ? readAces(file, await readVehicleIds(graph.database.query, storeId))
      : readTable(file, listLayout(catalogue.domains, payload.columns));
    const reader = new ListReader(catalogue, options, payload.columns);

    await sweepList(run, key);
    const version = payload.dryRun
      ? undefined
      : await run.write(async (trx) => {
          // It runs when this job has ended, whichever version is then to go.
          await enqueueSweep(trx, storeId, key);
          return beginListVersion(trx, storeId, key);
        });
    await writeRows(run, reporter, readRows(reader, rows), version);

    const { report } = reporter;
    report.newModels = reader.newModels
      .slice(0, shownModels)
      .map(({ brand = '', model }) => `${brand} ${model}`.trim());
    Object.assign(report, await compareWithLive(graph.database.query, run, key, reader.ledger));
    if (version) {
      if (report.acceptedCount === 0) throw noUsableRow(report);
      if (report.needsConfirmation && !options.confirmDrop) throw confirmationNeeded(key, report);
      await graph.catalogues.addModels(run.caller, reader.newModels);
      await fillTitles(run, reader.titles);
      if (report.factCount > manyFacts) await graph.database.noteBulkWrite('facts');
    }
    await run.finish(async (trx) => {
      if (version) await switchListVersion(trx, storeId, key, version);
      await reporter.save(trx);
    });
  });
}

async function* readRows(reader: ListReader, rows: AsyncIterable<TableRow<string>>): AsyncGenerator<ListRow> {
  for await (const row of rows) yield reader.read(row);
}

async function writeRows(
  run: ImportRun,
  reporter: Reporter,
  rows: AsyncIterable<ListRow>,
  origin: Origin | undefined,
): Promise<void> {
  for await (const batch of inTurns(rows, factsPerWrite, run.signal, ({ claims }) => claims.length || 1)) {
    for (const each of batch) reporter.note(each.row, each);
    if (reporter.report.factCount > maxFacts)
      throw new Fault('FILE_TOO_LARGE', `The list is past the limit of ${maxFacts.toLocaleString('en')} facts.`);
    const sourced = origin ? batch.flatMap(({ claims }) => claims.map((claim) => ({ origin, claim }))) : [];
    await run.write(async (trx) => {
      await addFacts(trx, run.job.storeId, sourced);
      await reporter.saveRejectedRows(trx);
    });
    run.setProgress((batch[0]?.row.progress ?? 0) * 0.95);
  }
}

type Comparison = Pick<Report, 'previousFactCount' | 'droppedFactCount' | 'needsConfirmation'>;

async function compareWithLive(
  db: Reader,
  { job, signal }: ImportRun,
  key: string,
  ledger: Ledger,
): Promise<Comparison> {
  const live = await liveListVersion(db, job.storeId, key);
  let [previousFactCount, droppedFactCount] = [0, 0];
  for (let after: number | undefined = 0; live && after !== undefined;) {
    const facts = await factsOfOrigin(db, live, after, factsPerRead);
    previousFactCount += facts.length;
    droppedFactCount += facts.filter((fact) => !ledger.covers(fact)).length;
    after = facts[factsPerRead - 1]?.position;
    await setImmediate();
    signal.throwIfAborted();
  }
  return { previousFactCount, droppedFactCount, needsConfirmation: droppedFactCount * 2 > previousFactCount };
}

function noUsableRow({ preview: [first] }: Report): Fault {
  const example = first?.reason ? ` Line ${first.line}: ${first.reason}` : '';
  return new Fault('INVALID_INPUT', `Every row was rejected, so nothing was changed.${example}`);
}

function confirmationNeeded(key: string, { droppedFactCount, previousFactCount }: Report): Fault {
  return new Fault(
    'CONFIRMATION_NEEDED',
    `The file would drop ${droppedFactCount} of the ${previousFactCount} facts of the list "${key}", so the list is unchanged. ` +
      'If that is meant, send it again with confirmDrop.',
  );
}

/** A list's description is better than no title, and worse than any that the store gave. */
async function fillTitles({ job: { storeId }, write }: ImportRun, titles: ReadonlyMap<string, string>): Promise<void> {
  for (const skus of inBatches([...titles.keys()], 1_000)) {
    await write(async (trx) => {
      const products = await productsBySku(trx, storeId, skus);
      const untitled = skus.filter((sku) => !products.get(sku)?.title);
      await writeProducts(
        trx,
        storeId,
        untitled.map((sku) => ({ sku, title: titles.get(sku) })),
      );
    });
    await setImmediate();
  }
}
