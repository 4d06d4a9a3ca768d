import { EventEmitter, once } from 'node:events';
import {
  Fault,
  observe,
  toFault,
  watchQueue,
  type Caller,
  type Host,
  type Log,
  type Observation,
  type ServiceName,
} from '@answergraph/service';
import type { Transaction } from 'kysely';
import { lockStore } from '../changes/change-log.ts';
import type { Database } from '../database.ts';
import { closeJob, countUnfinished, findJob, unfinished, type Job } from './jobs.ts';
import { Lease, LeaseLost } from './lease.ts';

/** A job may be started again after a crash, so nothing that it writes may be visible before `finish`. */
export interface JobRun<Tables, Payload> {
  readonly job: Job<Payload>;
  /** For calls to other services on the store's behalf. */
  readonly caller: Caller;
  /** Aborts when the lease is lost or the service stops. */
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  setProgress(this: void, progress: number): void;
  /** A transaction that locks the store and commits only while this run holds the lease. */
  write<Value>(this: void, work: (trx: Transaction<Tables>) => Promise<Value>): Promise<Value>;
  /** Like `write`, and marks the job as succeeded in the same transaction, with what `work` returns as its result. */
  finish(this: void, work: (trx: Transaction<Tables>) => Promise<unknown>): Promise<void>;
}

/** Ends with `finish`, or throws. A Fault of the kind "retry" queues the job again; any other Fault fails it. */
export type JobHandler<Tables, Payload = never> = (run: JobRun<Tables, Payload>) => Promise<void>;

export interface JobRunnerOptions {
  /** Defaults to 1. */
  readonly concurrency?: number;
  /** How long a dead replica's job waits to be taken over. Defaults to 10 seconds. */
  readonly leaseMillis?: number;
}

const pollMillis = 500;
const retryMillis = 1_000;
/** Ends a job that itself brings its replica down, yet spares one that only runs through a spell of crashes. */
const maxMishaps = 25;

/** Works through a service's job table until the service stops. */
export class JobRunner<Tables> {
  readonly #database: Database<Tables>;
  readonly #handlers: Readonly<Record<string, JobHandler<Tables>>>;
  readonly #service: ServiceName;
  readonly #log: Log;
  readonly #leaseMillis: number;
  readonly #stopping = new AbortController();
  /** Emits a job's id when a run of it here is over. */
  readonly #ends = new EventEmitter().setMaxListeners(0);
  #woken = Promise.withResolvers<void>();

  constructor(
    host: Host,
    database: Database<Tables>,
    handlers: Readonly<Record<string, JobHandler<Tables>>>,
    options: JobRunnerOptions = {},
  ) {
    this.#database = database;
    this.#handlers = handlers;
    this.#service = host.service;
    this.#log = host.log;
    watchQueue(host, 'jobs', () => countUnfinished(database.query));
    this.#leaseMillis = options.leaseMillis ?? 10_000;
    const polling = setInterval(() => this.wake(), pollMillis);
    const workers = Array.from({ length: options.concurrency ?? 1 }, () => this.#work());
    host.onStop(async () => {
      clearInterval(polling);
      this.#stopping.abort();
      this.wake();
      await Promise.all(workers);
    });
  }

  wake(): void {
    this.#woken.resolve();
    this.#woken = Promise.withResolvers();
  }

  /** Reads a job as soon as it has ended here, or else after `waitMillis`, since another replica may be running it. */
  async find<Payload, Result>(
    which: Pick<Job, 'storeId' | 'kind' | 'id'>,
    waitMillis: number,
  ): Promise<Job<Payload, Result> | undefined> {
    const read = () => findJob<Tables, Payload, Result>(this.#database.query, which);
    if (waitMillis === 0) return read();
    // The id is the caller's, and an emitter treats some names specially.
    const ended = once(this.#ends, `job ${which.id}`, { signal: AbortSignal.timeout(waitMillis) }).catch(() => {});
    const job = await read();
    return job && unfinished.includes(job.state) ? ended.then(read) : job;
  }

  async #work(): Promise<void> {
    while (!this.#stopping.signal.aborted) {
      const woken = this.#woken.promise;
      try {
        const lease = await Lease.take(this.#database.query, Object.keys(this.#handlers), this.#leaseMillis);
        if (!lease) await woken;
        else
          await observe({ service: this.#service, protocol: 'job', operation: lease.job.kind }, {}, (call) =>
            this.#run(lease, call),
          );
      } catch (error) {
        if (error instanceof LeaseLost) continue;
        this.#log.warn({ cause: String(error) }, 'cannot read or update the job table');
        await woken;
      }
    }
  }

  async #run(lease: Lease, call: Observation): Promise<void> {
    const { job } = lease;
    const lost = new AbortController();
    const signal = AbortSignal.any([lost.signal, this.#stopping.signal]);
    let progress = 0;
    const renewal = (): { progress: number; dueAt: number } => ({ progress, dueAt: Date.now() + this.#leaseMillis });
    const heartbeat = setInterval(
      () => {
        lease
          .update(this.#database.query, renewal())
          .catch((error: unknown) => error instanceof LeaseLost && lost.abort(error));
      },
      Math.min(pollMillis, this.#leaseMillis / 4),
    );

    const write = <Value>(work: (trx: Transaction<Tables>) => Promise<Value>): Promise<Value> =>
      this.#database.write(async (trx) => {
        signal.throwIfAborted();
        await lockStore(trx, job.storeId);
        await lease.update(trx, renewal());
        return work(trx);
      });
    let finished = false;
    const finish = async (work: (trx: Transaction<Tables>) => Promise<unknown>): Promise<void> => {
      await write(async (trx) => {
        const result = JSON.stringify((await work(trx)) ?? null);
        await lease.update(trx, { state: 'SUCCEEDED', progress: 1, result, lease: null });
        await closeJob(trx, job);
      });
      finished = true;
      this.#log.info({ job: job.id, kind: job.kind }, 'job succeeded');
    };

    try {
      if (lease.mishaps >= maxMishaps)
        throw new Fault('INTERNAL', `The job broke off ${maxMishaps} times. The cause is in the log of the service.`);
      const caller: Caller = { storeId: job.storeId, role: 'PARTNER' };
      await this.#handlers[job.kind]?.({
        job: job as Job<never>,
        caller,
        signal,
        write,
        finish,
        setProgress: (value) => (progress = value),
      });
      if (!finished) throw new Error(`The handler of ${job.kind} returned without finishing its job.`);
    } catch (error) {
      call.code =
        error instanceof Fault ? error.code : signal.aborted || error instanceof LeaseLost ? 'CANCELLED' : 'INTERNAL';
      if (!(error instanceof LeaseLost) && !lost.signal.aborted) await this.#release(lease, error);
    } finally {
      clearInterval(heartbeat);
      this.#ends.emit(`job ${job.id}`);
    }
  }

  async #release(lease: Lease, error: unknown): Promise<void> {
    const { job } = lease;
    if (this.#stopping.signal.aborted)
      return lease.update(this.#database.query, { state: 'QUEUED', lease: null, dueAt: 0 });
    const fault = toFault(error, this.#log);
    const outcome = { lease: null, error: fault.message, errorCode: fault.code };
    const isUnforeseen = fault !== error;
    if (fault.kind === 'retry' || isUnforeseen) {
      const mishaps = lease.mishaps + (isUnforeseen ? 1 : 0);
      return lease.update(this.#database.query, {
        ...outcome,
        state: 'QUEUED',
        mishaps,
        dueAt: Date.now() + retryMillis,
      });
    }
    await this.#database.write(async (trx) => {
      await lockStore(trx, job.storeId);
      await lease.update(trx, { ...outcome, state: 'FAILED' });
      await closeJob(trx, job);
    });
    this.#log.warn({ job: job.id, kind: job.kind, code: fault.code }, 'job failed');
  }
}
