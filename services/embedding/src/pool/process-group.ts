import type { Log } from '@answergraph/service';
import type { CompiledModel } from '../compiling/compiled-model.ts';
import { ModelProcess, ProcessEnded } from './model-process.ts';

/** More start only once texts have to wait, so that an idle service on a large machine stays small. */
const firstProcesses = 2;
const pauseAfterFailureMillis = 1_000;

/** The fault lies with the model's files, not with a process. */
export class UnrunnableModel extends Error {}

/** Keeps the model processes running, each with every model loaded. */
export class ProcessGroup {
  readonly most: number;
  readonly #log: Log;
  readonly #onReady: () => void;
  readonly #models = new Set<CompiledModel>();
  readonly #running = new Set<ModelProcess>();
  readonly #ready = new Set<ModelProcess>();
  #wanted: number;
  #restart: NodeJS.Timeout | undefined;

  constructor(most: number, log: Log, onReady: () => void) {
    this.most = most;
    this.#log = log;
    this.#onReady = onReady;
    this.#wanted = Math.min(most, firstProcesses);
  }

  get ready(): ModelProcess[] {
    return [...this.#ready];
  }

  /** Fails if no process can run the model. */
  async load(model: CompiledModel): Promise<void> {
    this.#startMissing();
    try {
      await Promise.any([...this.#running].map((process) => process.warmUp(model)));
    } catch (error) {
      const [cause] = (error as AggregateError).errors as unknown[];
      if (cause instanceof ProcessEnded) throw cause;
      // ONNX Runtime's messages quote paths, so they stay in the log.
      throw new UnrunnableModel('it cannot be run; the cause is in the log of the embedding service', { cause });
    }
    this.#models.add(model);
  }

  /** Adds a process, unless one is still starting or each core has one. */
  grow(): void {
    if (this.#wanted === 0 || this.#wanted === this.most || this.#ready.size < this.#wanted) return;
    this.#wanted++;
    this.#startMissing();
  }

  async stop(): Promise<void> {
    this.#wanted = 0;
    clearTimeout(this.#restart);
    await Promise.all([...this.#running].map((process) => process.kill()));
  }

  #startMissing(): void {
    while (this.#running.size < this.#wanted) {
      const process = new ModelProcess();
      this.#running.add(process);
      void process.ended.then((reason) => this.#replace(process, reason));
      void this.#prepare(process);
    }
  }

  async #prepare(process: ModelProcess): Promise<void> {
    try {
      for (const model of this.#models) await process.warmUp(model);
    } catch (error) {
      if (this.#wanted > 0)
        this.#log.error({ err: error, pid: process.pid }, 'a model process could not load the models');
      return process.kill();
    }
    this.#log.debug({ pid: process.pid }, 'model process started');
    this.#ready.add(process);
    this.#onReady();
  }

  #replace(process: ModelProcess, reason: string): void {
    const wasReady = this.#ready.delete(process);
    this.#running.delete(process);
    if (this.#wanted === 0) return;
    this.#log.warn({ pid: process.pid, reason }, 'a model process ended');
    // With no model loaded yet, the next try to load one starts processes.
    if (this.#models.size === 0) return;
    clearTimeout(this.#restart);
    this.#restart = setTimeout(() => this.#startMissing(), wasReady ? 0 : pauseAfterFailureMillis);
  }
}
