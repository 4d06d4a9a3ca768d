import { subtle } from 'node:crypto';
import { parse } from 'node:path';
import { readJobFile, type Job, type JobHandler, type JobRun } from '@answergraph/database';
import { maxNameLength } from '@answergraph/service';
import { findDocument, publishVersion } from '../documents/documents.ts';
import { compareSections } from '../documents/section-changes.ts';
import { recordVersion } from '../documents/versions.ts';
import { createEdition } from '../graph/editions.ts';
import { readGraph, writeGraph } from '../graph/graph-store.ts';
import { cutPassages } from '../graph/passages.ts';
import type { Manuals } from '../library/manuals.ts';
import type { DocumentParser } from '../parsing/document-parser.ts';
import type { Peers } from '../peers.ts';
import { readSearchSettings } from '../settings/search-settings.ts';
import type { ManualDatabase, Tables } from '../tables.ts';
import { familiesOf, type Family } from '../vectors/families.ts';
import { boundBlocks } from './blocks.ts';
import { buildGraph } from './build-graph.ts';
import { embedPassages, waitForModel } from './embed-passages.ts';
import { HeadStart } from './head-start.ts';
import { enqueueReindexing } from './reindex-job.ts';
import { enqueueSweep } from './sweep-job.ts';

export interface IngestPayload {
  readonly fileName: string;
  readonly skus: readonly string[] | undefined;
  readonly general: boolean;
  readonly sourceUrl: string | null | undefined;
}

export interface IngestResult {
  readonly documentId: string;
  readonly version: number;
  readonly warnings: readonly string[];
  readonly passages: number;
  readonly embeddedPassages: number;
}

/** Its subject is the document's key. */
export type IngestJob = Job<IngestPayload, IngestResult>;

const maxWarnings = 100;
/** The part of a job's progress that reading the file stands for. */
const parsingShare = 0.3;

/** A function of its own, so that the file's bytes are not held while the manual is embedded. */
async function readFile({ query }: ManualDatabase, parser: DocumentParser, run: JobRun<Tables, IngestPayload>) {
  const bytes = await readJobFile(query, run.job.id);
  const checksum = Buffer.from(await subtle.digest('SHA-256', bytes as Buffer<ArrayBuffer>)).toString('hex');
  const onProgress = (share: number): void => run.setProgress(share * parsingShare);
  const parsed = await parser.parse({ name: run.job.payload.fileName, bytes }, { signal: run.signal, onProgress });
  return { parsed, checksum };
}

export function ingestJob(
  database: ManualDatabase,
  peers: Peers,
  parser: DocumentParser,
  manuals: Manuals,
): JobHandler<Tables, IngestPayload> {
  return async (run) => {
    const { storeId, subject: key, payload } = run.job;
    const { fileName, general } = payload;
    const { parsed, checksum } = await readFile(database, parser, run);
    const previous = await findDocument(database.query, storeId, key);
    // A later version has most of its vectors already.
    const headStart = previous ? undefined : new HeadStart(peers, run);
    const { graph, languages } = await buildGraph(peers.text, run, boundBlocks(parsed.blocks, fileName), headStart);
    const passages = cutPassages(graph);

    const families = familiesOf(languages, (await readSearchSettings(database.query, storeId)).crossLanguage);
    const models = new Map<Family, string>();
    for (const family of families) models.set(family, await waitForModel(peers, run, family));
    const edition = await run.write(async (trx) => {
      await enqueueSweep(trx, storeId, key);
      return createEdition(trx, storeId, key);
    });
    await writeGraph(run.write, edition, graph);
    const early = await headStart?.finish();
    let embeddedPassages = 0;
    for (const [family, model] of models) {
      const onProgress = (share: number): void =>
        run.setProgress(parsingShare + (0.95 - parsingShare) * ((families.indexOf(family) + share) / families.length));
      const embedded = await embedPassages(database, peers, run, {
        edition,
        passages,
        family,
        model,
        previous,
        early,
        onProgress,
      });
      embeddedPassages = Math.max(embeddedPassages, embedded);
    }

    const title = (parsed.title ?? parse(fileName).name).slice(0, maxNameLength).toWellFormed();
    const vectorModels = Object.fromEntries(models);
    const version = { ...edition, key, title, general, languages, vectorModels, fileName, checksum };
    const graphBefore = previous && (manuals.held(previous)?.graph ?? (await readGraph(database.query, previous)));
    const changes = await compareSections(graphBefore, graph);
    await manuals.prepare(version);
    await run.finish(async (trx): Promise<IngestResult> => {
      const document = await publishVersion(trx, version, payload);
      await recordVersion(trx, document, changes);
      // The store's settings may have changed since they were read.
      await enqueueReindexing(trx, storeId, [document], {});
      const warnings = parsed.warnings.slice(0, maxWarnings);
      return {
        documentId: document.id,
        version: document.version,
        warnings,
        passages: passages.length,
        embeddedPassages,
      };
    });
  };
}
