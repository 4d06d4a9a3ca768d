import type { CompiledModel } from '../compiling/compiled-model.ts';
import type { Input } from '../inference/messages.ts';

/** One text of a call. */
export interface Task {
  readonly call: Call;
  readonly index: number;
  readonly input: Input;
  readonly isRetry: boolean;
}

interface Call {
  readonly model: CompiledModel;
  /** Not yet handed out; the next one is last. */
  readonly waiting: Task[];
  readonly results: Float32Array[];
  readonly outcome: PromiseWithResolvers<Float32Array[]>;
  unfinished: number;
  hasFailed: boolean;
}

/** Calls that wait, first come first served, handed out text by text. */
export class CallQueue {
  #calls: Call[] = [];

  get waitingTexts(): number {
    return this.#calls.reduce((sum, call) => sum + call.waiting.length, 0);
  }

  /** Gives the results in the order of the inputs. Once the signal aborts, no more of the call's texts are handed out. */
  async add(model: CompiledModel, inputs: readonly Input[], signal: AbortSignal): Promise<Float32Array[]> {
    signal.throwIfAborted();
    if (inputs.length === 0) return [];
    const call: Call = {
      model,
      waiting: [],
      results: Array.from({ length: inputs.length }),
      outcome: Promise.withResolvers(),
      unfinished: inputs.length,
      hasFailed: false,
    };
    inputs.forEach((input, index) => call.waiting.push({ call, index, input, isRetry: false }));
    // The longest go first, so that the processes finish a call at about the same time.
    call.waiting.sort((a, b) => lengthOf(a.input) - lengthOf(b.input));
    this.#calls.push(call);

    const abandon = (): void => this.fail(call, signal.reason);
    signal.addEventListener('abort', abandon);
    return call.outcome.promise.finally(() => signal.removeEventListener('abort', abandon));
  }

  take(): Task | undefined {
    const [call] = this.#calls;
    if (call?.waiting.length === 1) this.#calls.shift();
    return call?.waiting.pop();
  }

  finish({ call, index }: Task, result: Float32Array): void {
    call.results[index] = result;
    if (--call.unfinished === 0) call.outcome.resolve(call.results);
  }

  retry(task: Task): void {
    const { call } = task;
    if (call.hasFailed) return;
    if (call.waiting.length === 0) this.#calls.unshift(call);
    call.waiting.push({ ...task, isRetry: true });
  }

  fail(call: Call, error: unknown): void {
    call.hasFailed = true;
    this.#calls = this.#calls.filter((other) => other !== call);
    call.outcome.reject(error);
  }
}

function lengthOf(input: Input): number {
  return 'passage' in input ? input.passage.length : input.parts.reduce((sum, part) => sum + part.length, 0);
}
