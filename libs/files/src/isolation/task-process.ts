import { fork, type ChildProcess } from 'node:child_process';
import { outOfMemory, type Reply, type Request } from './messages.ts';

export interface Ending {
  readonly type: 'ended';
  readonly isOutOfMemory: boolean;
  readonly details: string;
}

const maxStderrLength = 16_384;

/** One child process that runs `serveTask`. */
export class TaskProcess<Input, Output> {
  readonly #child: ChildProcess;
  readonly #ended = Promise.withResolvers<void>();
  #ending: Ending | undefined;
  #deliver: ((reply: Reply<Output> | Ending) => void) | undefined;

  constructor(entry: URL, memoryMegabytes: number) {
    this.#child = fork(entry, [String(memoryMegabytes)], {
      execArgv: [`--max-old-space-size=${memoryMegabytes}`],
      // Code that reads strangers' files has no use for the service's secrets.
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let stderr = '';
    const end = (cause: string) => {
      this.#ending ??= { type: 'ended', isOutOfMemory: stderr.includes(outOfMemory), details: `${cause}\n${stderr}` };
      this.#deliver?.(this.#ending);
      this.#ended.resolve();
    };
    this.#child.stderr?.on('data', (chunk) => (stderr = `${stderr}${chunk}`.slice(-maxStderrLength)));
    this.#child.on('message', (reply: Reply<Output>) => this.#deliver?.(reply));
    this.#child.on('error', (error) => end(error.message));
    this.#child.on('close', (code, signal) => end(`Ended with ${signal ?? code}.`));
  }

  get isAlive(): boolean {
    return !this.#ending && !this.#child.killed;
  }

  ask(request: Request<Input>): Promise<Reply<Output> | Ending> {
    if (this.#ending) return Promise.resolve(this.#ending);
    return new Promise((resolve) => {
      this.#deliver = resolve;
      // A failed send means that the process has died, which 'close' reports with the cause.
      this.#child.send(request, () => undefined);
    });
  }

  kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    return this.#ended.promise;
  }
}
