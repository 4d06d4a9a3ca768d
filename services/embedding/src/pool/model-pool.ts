import { Fault, type Log } from '@answergraph/service';
import type { CompiledModel } from '../compiling/compiled-model.ts';
import type { Input } from '../inference/messages.ts';
import { CallQueue, type Task } from './call-queue.ts';
import { ProcessEnded, type ModelProcess } from './model-process.ts';
import { ProcessGroup } from './process-group.ts';

export type Lane = keyof ModelProcess['load'];

/**
 * `sentAhead` texts are with each process, so that it does not idle while the serving thread is busy; it still takes
 * urgent ones first. A call is refused when `backlog` texts for each process already wait.
 */
const limits = {
  urgent: { sentAhead: 2, backlog: 500 },
  background: { sentAhead: 8, backlog: 5_000 },
} as const satisfies Record<Lane, object>;

/** Longer than the gaps between a question's calls. */
const reserveMillis = 100;

/** Spreads the texts of each call over the model processes. */
export class ModelPool {
  readonly processes: ProcessGroup;
  readonly #queues = { urgent: new CallQueue(), background: new CallQueue() };

  #reservedUntil = 0;

  constructor(mostProcesses: number, log: Log) {
    this.processes = new ProcessGroup(mostProcesses, log, () => this.#dispatch());
  }

  waitingTexts(lane: Lane): number {
    return this.#queues[lane].waitingTexts;
  }

  async run(model: CompiledModel, inputs: readonly Input[], lane: Lane, signal: AbortSignal): Promise<Float32Array[]> {
    const queue = this.#queues[lane];
    const { waitingTexts } = queue;
    if (waitingTexts >= limits[lane].backlog * this.processes.most) {
      throw new Fault(
        'OVERLOADED',
        `The embedding service is busy: ${waitingTexts} texts are waiting. Try again shortly.`,
      );
    }
    if (lane === 'urgent') this.#reservedUntil = performance.now() + reserveMillis;
    const results = queue.add(model, inputs, signal);
    this.#dispatch();
    return results;
  }

  #dispatch(): void {
    for (const lane of ['urgent', 'background'] as const) {
      for (let process = this.#leastBusy(lane); process; process = this.#leastBusy(lane)) {
        const task = this.#queues[lane].take();
        if (!task) break;
        if (process.load[lane] > 0) this.processes.grow();
        void this.#runOn(process, task, lane);
      }
    }
  }

  /** While questions come, one process gets no indexing, which leaves a core to them and to the other services. */
  #leastBusy(lane: Lane): ModelProcess | undefined {
    const { ready } = this.processes;
    const isOneReserved = lane === 'background' && ready.length > 1 && performance.now() < this.#reservedUntil;
    return ready
      .slice(isOneReserved ? 1 : 0)
      .filter(({ load }) => load[lane] < limits[lane].sentAhead)
      .sort((a, b) => a.load[lane] - b.load[lane] || a.load.background - b.load.background)[0];
  }

  async #runOn(process: ModelProcess, task: Task, lane: Lane): Promise<void> {
    const queue = this.#queues[lane];
    try {
      queue.finish(task, await process.run(task.call.model, task.input, lane === 'urgent'));
    } catch (error) {
      if (!(error instanceof ProcessEnded)) queue.fail(task.call, error);
      else if (!task.isRetry) queue.retry(task);
      else
        queue.fail(
          task.call,
          new Fault('MODEL_UNAVAILABLE', `A text could not be run: for the second time, ${error.message}.`),
        );
    }
    this.#dispatch();
  }
}
