import { createHash } from 'node:crypto';
import { AnswergraphError, type Client } from '@answergraph/client';
import { openFile } from './files.ts';
import { LinkDocumentDocument, MarkGeneralDocument, ReadChecksumDocument } from './generated/operations.ts';

export interface ManualFile {
  readonly key: string;
  readonly path: string;
  /** Added to the products that the manual has. */
  readonly skus?: readonly string[] | undefined;
  readonly general?: boolean | undefined;
}

export type ManualOutcome = Pick<ManualFile, 'key' | 'path'> &
  (
    | { readonly outcome: 'ingested'; readonly version: number | undefined; readonly warnings: readonly string[] }
    | { readonly outcome: 'unchanged' }
    | { readonly outcome: 'failed'; readonly code: string; readonly message: string }
  );

export interface IngestOptions {
  /** Also sends the files that the store already has. */
  readonly force?: boolean | undefined;
  readonly onProgress?: (file: ManualFile, progress: number) => void;
  readonly onOutcome?: (outcome: ManualOutcome) => void;
}

/** Enough that the service always has its next file, and few enough that a large folder does not fill its queue. */
const filesAtOnce = 8;
/** These would fail every other file too. */
const fatalCodes = ['UNAUTHENTICATED', 'FORBIDDEN', 'SERVICE_UNAVAILABLE', 'MODEL_UNAVAILABLE'];

/** Sends the files and waits until each answers. One that fails does not stop the others. */
export async function ingestEach(
  client: Client,
  files: readonly ManualFile[],
  options: IngestOptions = {},
): Promise<ManualOutcome[]> {
  const outcomes: ManualOutcome[] = [];
  const waiting = files.entries();
  const failed = new AbortController();
  const work = async (): Promise<void> => {
    for (const [index, file] of waiting) {
      failed.signal.throwIfAborted();
      const outcome = await ingest(client, file, options, failed.signal).catch((error: unknown): ManualOutcome => {
        const { code, message } = error as NodeJS.ErrnoException;
        if (typeof code === 'string' && !fatalCodes.includes(code))
          return { key: file.key, path: file.path, outcome: 'failed', code, message };
        failed.abort(error);
        throw error;
      });
      outcomes[index] = outcome;
      options.onOutcome?.(outcome);
    }
  };
  await Promise.all(Array.from({ length: filesAtOnce }, work));
  return outcomes;
}

/** Throws unless every file answers. */
export async function ingestManuals(client: Client, files: readonly ManualFile[]): Promise<void> {
  const failure = (await ingestEach(client, files)).find((result) => result.outcome === 'failed');
  if (failure) throw new AnswergraphError(failure.code, `${failure.path}: ${failure.message}`);
}

async function ingest(
  client: Client,
  manual: ManualFile,
  { force, onProgress }: IngestOptions,
  signal: AbortSignal,
): Promise<ManualOutcome> {
  const { key, path } = manual;
  const skus = manual.skus && [...manual.skus];
  const file = await openFile(path);
  const { document: known } = await client.request(ReadChecksumDocument, { key });
  if (known && skus) await client.request(LinkDocumentDocument, { key, skus });
  if (known && !force && known.checksum === (await checksumOf(file))) {
    if (manual.general && !known.general) await client.request(MarkGeneralDocument, { key });
    return { key, path, outcome: 'unchanged' };
  }
  const input = { key, file, skus: known ? undefined : skus, general: manual.general ?? known?.general ?? false };
  const { document, warnings } = await client.waitForIngestion(await client.ingestDocument(input, { signal }), {
    signal,
    onProgress: ({ progress }) => onProgress?.(manual, progress),
  });
  return { key, path, outcome: 'ingested', version: document?.version, warnings };
}

async function checksumOf(file: File): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of file.stream()) hash.update(chunk);
  return hash.digest('hex');
}
