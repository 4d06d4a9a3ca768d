import { Worker } from 'node:worker_threads';
import { Fault } from '@answergraph/service/fault';
import { outOfMemory, type Reply, type Request } from './messages.ts';

/** Makes this module the entry of an `Isolate`. A Fault that the task throws reaches the caller as it is. */
export function serveTask<Input, Output>(task: (input: Input) => AsyncIterator<Output> | Iterator<Output>): void {
  const workerData = { maxBytes: Number(process.argv[2]) * 2 ** 20, parentId: process.ppid, outOfMemory };
  new Worker(new URL('./watchdog.js', import.meta.url), { workerData }).unref();
  // Ctrl-C reaches the whole process group, but the parent decides what becomes of a running task.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  process.on('disconnect', () => process.exit());

  let outputs: AsyncIterator<Output> | Iterator<Output> | undefined;
  async function answer(request: Request<Input>): Promise<Reply<Output>> {
    try {
      if (request.type === 'start') outputs = task(request.input);
      const result = await outputs?.next();
      return !result || result.done ? { type: 'done' } : { type: 'value', value: result.value };
    } catch (error) {
      return error instanceof Fault
        ? { type: 'fault', code: error.code, message: error.message }
        : { type: 'error', error };
    }
  }
  process.on('message', (request: Request<Input>) => void answer(request).then((reply) => process.send?.(reply)));
}
