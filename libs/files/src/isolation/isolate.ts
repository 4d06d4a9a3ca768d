import { Fault } from '@answergraph/service/fault';
import type { Reply } from './messages.ts';
import { TaskProcess, type Ending } from './task-process.ts';

export interface IsolateOptions {
  /** Resident memory of the whole process. */
  readonly memoryMegabytes: number;
  /** The longest wait for one output. */
  readonly stepMillis: number;
  /** The longest wait for all outputs of a run. Time that the caller spends on them does not count. */
  readonly totalMillis: number;
  /** How long the process is kept for the next run. Defaults to 5 seconds. */
  readonly idleMillis?: number;
}

export interface RunOptions {
  /** The file's name, for messages. */
  readonly name: string;
  readonly signal?: AbortSignal | undefined;
}

/** Runs a module that calls `serveTask` in a process of its own, one run at a time, within limits. */
export class Isolate<Input, Output> {
  readonly #entry: URL;
  readonly #options: IsolateOptions;
  readonly #closing = new AbortController();
  #process: TaskProcess<Input, Output> | undefined;
  #lastTurn = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(entry: URL, options: IsolateOptions) {
    this.#entry = entry;
    this.#options = options;
  }

  /** Yields what the task yields. The task runs at most one output ahead, and leaving the loop ends it. */
  async *run(input: Input, { name, signal }: RunOptions): AsyncGenerator<Output, void> {
    const stop = AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
    const earlierTurn = this.#lastTurn;
    const turn = Promise.withResolvers<void>();
    this.#lastTurn = earlierTurn.then(() => turn.promise);
    try {
      await unlessStopped(earlierTurn, stop);
      yield* this.#runAlone(input, name, stop);
    } finally {
      turn.resolve();
    }
  }

  async close(): Promise<void> {
    this.#closing.abort(new Fault('SERVICE_UNAVAILABLE', 'The service is stopping.'));
    clearTimeout(this.#idleTimer);
    await this.#process?.kill();
  }

  async *#runAlone(input: Input, name: string, stop: AbortSignal): AsyncGenerator<Output, void> {
    const { memoryMegabytes, stepMillis, totalMillis, idleMillis = 5_000 } = this.#options;
    stop.throwIfAborted();
    clearTimeout(this.#idleTimer);
    if (!this.#process?.isAlive) this.#process = new TaskProcess(this.#entry, memoryMegabytes);
    const child = this.#process;
    let isReusable = false;
    try {
      let pending = child.ask({ type: 'start', input });
      for (let millisLeft = totalMillis; ;) {
        const started = performance.now();
        const reply = await unlessStopped(within(Math.min(stepMillis, millisLeft), pending), stop);
        if (!reply) throw tooSlow(name, stepMillis < millisLeft ? stepMillis : totalMillis);
        millisLeft -= performance.now() - started;
        isReusable = reply.type === 'done' || reply.type === 'fault';
        if (reply.type === 'done') return;
        if (reply.type !== 'value') throw toError(reply, name, memoryMegabytes);
        pending = child.ask({ type: 'next' });
        yield reply.value;
      }
    } finally {
      if (isReusable && child.isAlive) this.#idleTimer = setTimeout(() => void child.kill(), idleMillis);
      else await child.kill();
    }
  }
}

function within<Value>(millis: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), Math.max(millis, 1));
    void work.then(resolve).finally(() => clearTimeout(timer));
  });
}

function unlessStopped<Value>(work: Promise<Value>, stop: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    stop.throwIfAborted();
    const abort = () => reject(stop.reason);
    stop.addEventListener('abort', abort);
    void work.then(resolve).finally(() => stop.removeEventListener('abort', abort));
  });
}

function tooSlow(name: string, millis: number): Fault {
  return new Fault('FILE_TOO_LARGE', `Reading ${name} passed the time limit of ${millis / 1000} seconds.`);
}

function toError(reply: Extract<Reply<never>, { type: 'fault' | 'error' }> | Ending, name: string, megabytes: number) {
  if (reply.type === 'fault') return new Fault(reply.code, reply.message);
  if (reply.type === 'ended' && reply.isOutOfMemory) {
    return new Fault('FILE_TOO_LARGE', `Reading ${name} passed the memory limit of ${megabytes} MB.`);
  }
  return new Error(`The reader of ${name} failed.`, { cause: reply.type === 'ended' ? reply.details : reply.error });
}
