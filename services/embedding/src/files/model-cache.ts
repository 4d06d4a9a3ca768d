import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Compilation } from '../compiling/compile-model.ts';
import {
  compilerVersion,
  factsFile,
  readCompiledModel,
  type CompiledModel,
  type ModelUse,
} from '../compiling/compiled-model.ts';
import { matchesChecksum } from './checksums.ts';
import { withLock } from './folder-lock.ts';
import { bytesDownloaded, type Hub } from './hub.ts';
import { listLocalFolder } from './local-folder.ts';
import type { Listing, ModelFile } from './model-files.ts';
import type { ModelSource } from './model-source.ts';
import { pinnedModels } from './pinned-models.ts';

export interface Download {
  readonly totalBytes: number;
  doneBytes(): number;
}

interface Origin {
  readonly folder: string;
  readonly files: readonly ModelFile[];
  readonly download?: Download & { run(signal: AbortSignal): Promise<void> };
}

/** The folder of downloaded and compiled models, which any number of processes may share. */
export class ModelCache {
  readonly #folder: string;
  readonly #hub: Hub;

  constructor(folder: string, hub: Hub) {
    this.#folder = folder;
    this.#hub = hub;
  }

  /** Downloads and compiles what is missing. With nothing missing, it neither writes nor uses the network. */
  async obtain(
    source: ModelSource,
    use: ModelUse,
    signal: AbortSignal,
    onDownload: (download: Download) => void,
  ): Promise<CompiledModel> {
    const { folder, files, download } = await this.#originOf(source, signal);
    const key = hash('sha256', JSON.stringify([compilerVersion, use, files.map((file) => file.checksum)])).slice(0, 24);
    const target = join(this.#folder, 'compiled', key);
    const isCompiled = (): boolean => existsSync(join(target, factsFile));
    if (isCompiled()) return readCompiledModel(target);

    if (download) onDownload(download);
    await withLock(target, signal, async (held) => {
      if (isCompiled()) return;
      await download?.run(held);
      await compileInto({ source: { folder, paths: files.map((file) => file.path) }, use, target }, held);
    });
    return readCompiledModel(target);
  }

  /** Has the model compiled again when it is next asked for. */
  discard({ folder }: CompiledModel): Promise<void> {
    return rm(join(folder, factsFile), { force: true });
  }

  async #originOf(source: ModelSource, signal: AbortSignal): Promise<Origin> {
    if (source.kind === 'folder') return { folder: source.folder, files: listLocalFolder(source.folder) };
    const { name } = source;
    const repository = join(this.#folder, 'downloads', name.replace('/', '--'));
    const pinned = source.revision ? undefined : pinnedModels[name];
    const { revision, files } = pinned ?? (await this.#pin(repository, name, source.revision ?? 'main', signal));
    const folder = join(repository, revision);
    const fetchMissing = async (held: AbortSignal): Promise<void> => {
      for (const file of files) {
        const path = join(folder, file.path);
        if (existsSync(path) && (await matchesChecksum(path, file))) continue;
        await this.#hub.download(name, revision, file, path, held);
      }
    };
    const download = {
      totalBytes: files.reduce((sum, file) => sum + file.bytes, 0),
      doneBytes: () => files.reduce((sum, file) => sum + bytesDownloaded(join(folder, file.path)), 0),
      run: (outer: AbortSignal) => withLock(folder, outer, fetchMissing),
    };
    return { folder, files, download };
  }

  /** A branch stays at the commit that it had on first use, so that the weights never change under stored vectors. */
  async #pin(repository: string, name: string, revision: string, signal: AbortSignal): Promise<Listing> {
    const path = join(repository, `${encodeURIComponent(revision)}.json`);
    if (existsSync(path)) return JSON.parse(await readFile(path, 'utf8')) as Listing;
    const listing = await this.#hub.list(name, revision, signal);
    const draft = `${path}.${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, JSON.stringify(listing), { flush: true });
    await rename(draft, path);
    return listing;
  }
}

/** The folder appears whole or not at all. */
async function compileInto(compilation: Compilation, signal: AbortSignal): Promise<void> {
  const draft = `${compilation.target}.part`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft);
  const workerData: Compilation = { ...compilation, target: draft };
  const worker = new Worker(new URL('../compiling/compile-worker.ts', import.meta.url), { workerData, execArgv: [] });
  try {
    await once(worker, 'exit', { signal });
    await rm(compilation.target, { recursive: true, force: true });
    await rename(draft, compilation.target);
  } finally {
    await worker.terminate();
    await rm(draft, { recursive: true, force: true });
  }
}
