import { fork, type ChildProcess } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CompiledModel } from '../compiling/compiled-model.ts';
import type { Input, RunReply, RunRequest } from '../inference/messages.ts';

/** The process ended before it answered; the text may well be fine. */
export class ProcessEnded extends Error {}

/** The parent's handle on one model process. */
export class ModelProcess {
  /** Gives the reason. */
  readonly ended: Promise<string>;
  /** How many texts it has been sent and has not answered. */
  readonly load = { urgent: 0, background: 0 };
  readonly #child: ChildProcess;
  readonly #pending = new Map<number, (reply: RunReply | ProcessEnded) => void>();
  #lastId = 0;
  #end: ProcessEnded | undefined;

  constructor() {
    this.#child = fork(new URL('../inference/process-main.ts', import.meta.url), {
      env: {
        // With compiled code at hand, Node does not load its TypeScript stripper, which takes 25 MB.
        NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache'),
        // ONNX Runtime otherwise reports each session to Microsoft, with an id that it keeps for the machine.
        ORT_DISABLE_TELEMETRY: '1',
        // glibc otherwise hands each text's working memory back to the system, which must then fault it in again.
        MALLOC_MMAP_THRESHOLD_: String(4 * 2 ** 20),
        MALLOC_TRIM_THRESHOLD_: String(16 * 2 ** 20),
        ...process.env,
      },
      // Little garbage is made, and the other cores are busy.
      execArgv: ['--max-semi-space-size=1', '--single-threaded-gc'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#child.on('message', (reply: RunReply) => this.#pending.get(reply.id)?.(reply));
    this.ended = new Promise((resolve) => {
      const finish = (reason: string): void => {
        resolve(reason);
        this.#end = new ProcessEnded(`a model process ended (${reason})`);
        for (const settle of this.#pending.values()) settle(this.#end);
      };
      this.#child.on('exit', (code, signal) => finish(signal ?? `exit code ${code}`));
      this.#child.on('error', (error: NodeJS.ErrnoException) => finish(error.code ?? error.name));
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  async run(model: CompiledModel, input: Input, isUrgent: boolean): Promise<Float32Array> {
    if (this.#end) throw this.#end;
    const request: RunRequest = { id: ++this.#lastId, model, input, isUrgent };
    const lane = isUrgent ? 'urgent' : 'background';
    this.load[lane]++;
    const reply = await new Promise<RunReply | ProcessEnded>((resolve) => {
      this.#pending.set(request.id, resolve);
      // A send fails only when the process is ending, which settles the request.
      this.#child.send(request, () => {});
    });
    this.load[lane]--;
    this.#pending.delete(request.id);
    if (reply instanceof ProcessEnded) throw reply;
    if ('error' in reply) throw new Error(reply.error);
    return reply.result;
  }

  /** Loads the model and proves that it runs. */
  async warmUp(model: CompiledModel): Promise<void> {
    const text = 'Warming up.';
    await this.run(
      model,
      model.use === 'RANKING' ? { question: text, passage: text } : { parts: [text], poolParts: false },
      false,
    );
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.ended;
  }
}
