import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { AnswergraphError, waitForJob, type Client, type JobStatus } from '@answergraph/client';

export interface ManualFile {
  readonly key: string;
  readonly path: string;
  readonly skus?: readonly string[];
}

/** Sends all the files, then waits until each answers. */
export async function ingestManuals(client: Client, files: readonly ManualFile[]): Promise<void> {
  const jobs = new Map<ManualFile, string>();
  for (const file of files) jobs.set(file, await naming(file, send(client, file)));
  for (const [file, id] of jobs)
    await naming(
      file,
      waitForJob(() => readIngestion(client, id)),
    );
}

async function send(client: Client, { key, path, skus }: ManualFile): Promise<string> {
  const file = { name: basename(path), upload: await client.upload('manuals', await openAsBlob(path)) };
  const { ingestDocument } = await client.request<{ ingestDocument: { ingestion: { id: string } } }>(
    `mutation ($input: IngestDocumentInput!) { ingestDocument(input: $input) { ingestion { id } userErrors { code message } } }`,
    { input: { key, file, skus } },
  );
  return ingestDocument.ingestion.id;
}

async function readIngestion(client: Client, id: string): Promise<JobStatus | null> {
  const query = `query ($id: ID!) { ingestion(id: $id) { state error errorCode } }`;
  return (await client.request<{ ingestion: JobStatus | null }>(query, { id })).ingestion;
}

function naming<Result>({ path }: ManualFile, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    throw error instanceof AnswergraphError ? new AnswergraphError(error.code, `${path}: ${error.message}`) : error;
  });
}
