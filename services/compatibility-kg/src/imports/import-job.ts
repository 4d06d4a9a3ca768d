import { enqueueFileJob, findJob, readJobFile, type FileInput, type Job, type JobRun } from '@answergraph/database';
import { checkName } from '@answergraph/service';
import type { TableFile } from '@answergraph/tables';
import type { Graph } from '../graph.ts';
import type { Reader, Tables } from '../tables.ts';
import { checkColumns, type ColumnChoice, type ColumnInput, type ImportKind } from './columns.ts';
import { emptyReport, type Report } from './report.ts';
import type { ListLanguage } from '../lists/reading/phrases.ts';

export interface ListOptions {
  readonly key: string;
  readonly domain: string | undefined;
  readonly language: ListLanguage;
  readonly confirmDrop: boolean;
}

export interface ImportPayload {
  readonly kind: ImportKind;
  readonly fileName: string;
  readonly columns: readonly ColumnChoice[];
  readonly dryRun: boolean;
  readonly list?: ListOptions;
}

export interface ImportInput {
  readonly file: FileInput;
  readonly columns?: readonly ColumnInput[] | null | undefined;
  readonly dryRun?: boolean;
}

export type ImportRun = JobRun<Tables, ImportPayload>;

export type FitmentImport = Job<ImportPayload> & ImportPayload & Report & { readonly position?: number };

export const importJobKind = 'import';

/** Jobs on one list run in the order given. */
export function listSubject(key: string): string {
  return `list:${key}`;
}

export async function startImport(
  { database }: Graph,
  storeId: string,
  kind: ImportKind,
  { file, columns, dryRun = false }: ImportInput,
  list?: ListOptions,
): Promise<FitmentImport> {
  const payload: ImportPayload = {
    kind,
    fileName: checkName(file.name, ['input', 'file', 'name']),
    columns: checkColumns(kind, columns ?? [], ['input', 'columns']),
    dryRun,
    ...(list && { list }),
  };
  // Products and pairs share a subject, since a product's title may supply the model that a question leaves out.
  const subject = list ? listSubject(list.key) : kind === 'VEHICLE_IDS' ? 'vehicle ids' : 'products';
  const newJob = { storeId, kind: importJobKind, subject, payload };
  const job = await enqueueFileJob(database, newJob, file, ['input', 'file'], async (trx, { id }) => {
    await trx.insertInto('imports').values({ storeId, jobId: id }).execute();
  });
  return { ...job, ...payload, ...emptyReport };
}

export async function fileOf({ database }: Graph, { job }: ImportRun): Promise<TableFile> {
  return { name: job.payload.fileName, bytes: await readJobFile(database.query, job.id) };
}

export async function findImport(db: Reader, storeId: string, id: string): Promise<FitmentImport | undefined> {
  const job = await findJob<Tables, ImportPayload>(db, { storeId, kind: importJobKind, id });
  if (!job) return undefined;
  // Read after the job, so that a job seen as ended has its report.
  const row = await db.selectFrom('imports').select(['position', 'report']).where('jobId', '=', id).executeTakeFirst();
  if (!row) return undefined;
  const report = row.report === null ? emptyReport : (JSON.parse(row.report) as Report);
  return { ...job, ...job.payload, ...report, position: row.position };
}

export async function importsBefore(
  db: Reader,
  storeId: string,
  position: number,
  limit: number,
): Promise<FitmentImport[]> {
  const query = db
    .selectFrom('imports')
    .select('jobId')
    .where('storeId', '=', storeId)
    .where('position', '<', position);
  const imports: FitmentImport[] = [];
  for (const { jobId } of await query.orderBy('position', 'desc').limit(limit).execute()) {
    const found = await findImport(db, storeId, jobId);
    if (found) imports.push(found);
  }
  return imports;
}

export type RejectedRow = Tables['rejectedRows'];

export function rejectedRowsAfter(db: Reader, jobId: string, position: number, limit: number): Promise<RejectedRow[]> {
  const query = db.selectFrom('rejectedRows').selectAll().where('jobId', '=', jobId).where('position', '>', position);
  return query.orderBy('position').limit(limit).execute();
}
