import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault, type Log } from '@answergraph/service';
import type { CompiledModel, ModelUse } from '../compiling/compiled-model.ts';
import type { Download, ModelCache } from '../files/model-cache.ts';
import type { ModelSource } from '../files/model-source.ts';
import { UnrunnableModel, type ProcessGroup } from '../pool/process-group.ts';

export type FamilyName = 'ENGLISH' | 'MULTILINGUAL';
export type ModelState = 'NOT_LOADED' | 'DOWNLOADING' | 'LOADING' | 'READY' | 'FAILED';

export interface ModelDependencies {
  readonly cache: ModelCache;
  readonly processes: ProcessGroup;
  readonly log: Log;
  readonly stopping: AbortSignal;
}

const patienceMillis = 5_000;
const progressLogMillis = 2_000;
const retryMillis = { first: 1_000, longest: 60_000 };
/** How much of the progress is the download; compiling and loading are the rest. */
const downloadShare = 0.95;

/** One model's way from its source into the model processes. Once started, it keeps trying until it is ready. */
export class Model {
  readonly family: FamilyName;
  readonly use: ModelUse;
  /** Fit for any caller to read: of a folder, only its own name. */
  readonly name: string;
  compiled: CompiledModel | undefined;
  /** Why the last try failed. */
  error: string | undefined;
  readonly #source: ModelSource;
  readonly #dependencies: ModelDependencies;
  readonly #log: Log;
  #loading: Promise<void> | undefined;
  #attempt: Promise<void> | undefined;
  #download: Download | undefined;

  constructor(family: FamilyName, use: ModelUse, source: ModelSource, dependencies: ModelDependencies) {
    this.family = family;
    this.use = use;
    this.name = source.kind === 'hub' ? source.name : basename(source.folder);
    this.#source = source;
    this.#dependencies = dependencies;
    this.#log = dependencies.log.child({ model: this.name });
  }

  get state(): ModelState {
    if (this.compiled) return 'READY';
    if (!this.#attempt) return this.error ? 'FAILED' : 'NOT_LOADED';
    return this.#download && this.#download.doneBytes() < this.#download.totalBytes ? 'DOWNLOADING' : 'LOADING';
  }

  get progress(): number {
    if (this.compiled) return 1;
    return this.#download ? downloadShare * Math.min(1, this.#download.doneBytes() / this.#download.totalBytes) : 0;
  }

  start(): void {
    this.#loading ??= this.#loadUntilReady();
  }

  /** Starts the model if need be, and waits a few seconds for it. */
  async whenReady(): Promise<CompiledModel> {
    this.start();
    if (!this.compiled) await Promise.race([this.#attempt, sleep(patienceMillis, undefined, { ref: false })]);
    if (this.compiled) return this.compiled;
    throw this.whyNotReady();
  }

  whyNotReady(): Fault {
    const { state, name, error } = this;
    if (state === 'FAILED') {
      return new Fault('MODEL_UNAVAILABLE', `The model ${name} is not available: ${error}. It will be tried again.`);
    }
    const activity = state === 'DOWNLOADING' ? `downloaded (${Math.floor(this.progress * 100)}%)` : 'loaded';
    return new Fault(
      'MODEL_LOADING',
      `The model ${name} is being ${activity}.${error ? ` The last try failed: ${error}.` : ''}`,
    );
  }

  /** Settles once the work that `stopping` aborted has let go of the cache. */
  async stopped(): Promise<void> {
    await this.#loading;
  }

  async #loadUntilReady(): Promise<void> {
    const { stopping } = this.#dependencies;
    for (let pause = retryMillis.first; !stopping.aborted; pause = Math.min(2 * pause, retryMillis.longest)) {
      this.#attempt = this.#tryToLoad();
      await this.#attempt;
      if (this.compiled) return;
      await sleep(pause, undefined, { signal: stopping }).catch(() => {});
    }
  }

  async #tryToLoad(): Promise<void> {
    const { cache, processes, stopping } = this.#dependencies;
    const reporting = setInterval(() => this.#logProgress(), progressLogMillis);
    try {
      const compiled = await cache.obtain(this.#source, this.use, stopping, (download) => {
        this.#download = download;
        this.#logProgress();
      });
      await processes.load(compiled).catch(async (error: unknown) => {
        // The compiled files may be damaged, so the first such failure has them made anew.
        if (error instanceof UnrunnableModel && !this.error && !stopping.aborted) await cache.discard(compiled);
        throw error;
      });
      this.compiled = compiled;
      this.error = undefined;
      this.#log.info({ id: compiled.id }, 'model ready');
    } catch (error) {
      this.error = causeOf(error);
      if (!stopping.aborted) this.#log.error({ err: error }, `model not available: ${this.error}`);
    } finally {
      clearInterval(reporting);
      this.#attempt = undefined;
    }
  }

  #logProgress(): void {
    if (!this.#download) return;
    const [done, total] = [this.#download.doneBytes(), this.#download.totalBytes];
    const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
    if (done < total) this.#log.info(`downloading model: ${megabytes(done)} of ${megabytes(total)} MB`);
  }
}

/** The system's own messages quote paths, which only the log may show. */
function causeOf(error: unknown): string {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return syscall ? `its files cannot be read or written (${code}); check ANSWERGRAPH_MODEL_CACHE` : message;
}
