import { JobRunner } from '@answergraph/database';
import type { Host } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { vehicleIdImport } from '../lists/aces/vehicle-ids.ts';
import { importList } from '../lists/import-list.ts';
import { runSweep, sweepJobKind } from '../lists/sweep.ts';
import type { Tables } from '../tables.ts';
import { importJobKind, type ImportRun } from './import-job.ts';
import { importRecords } from './import-records.ts';
import { pairImport } from './pairs.ts';
import { productImport } from './products.ts';

/** Two at a time, so that a list need not wait for minutes of learning. */
export function startImportJobs(host: Host, graph: Graph): JobRunner<Tables> {
  const handlers = { [importJobKind]: (run: ImportRun) => runImport(graph, run), [sweepJobKind]: runSweep };
  return new JobRunner(host, graph.database, handlers, { concurrency: 2 });
}

function runImport(graph: Graph, run: ImportRun): Promise<void> {
  const { storeId, payload } = run.job;
  if (payload.list) return importList(graph, run, payload.list);
  if (payload.kind === 'PRODUCTS') return importRecords(graph, run, productImport(storeId));
  if (payload.kind === 'VEHICLE_IDS') return importRecords(graph, run, vehicleIdImport(storeId));
  return importRecords(graph, run, pairImport(graph, run));
}
