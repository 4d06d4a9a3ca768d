// A model process: runs what its parent sends, one text at a time, urgent ones first.
import { flushCompileCache } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { LoadedModel } from './loaded-model.ts';
import type { RunReply, RunRequest } from './messages.ts';

const models = new Map<string, LoadedModel>();
const waiting: RunRequest[] = [];
let isWorking = false;

async function answer({ id, model, input }: RunRequest): Promise<RunReply> {
  try {
    const loaded = models.get(model.folder) ?? (await LoadedModel.load(model));
    models.set(model.folder, loaded);
    return { id, result: await loaded.run(input) };
  } catch (error) {
    return { id, error: (error as Error).message };
  }
}

function takeNext(): RunRequest | undefined {
  const firstUrgent = waiting.findIndex((request) => request.isUrgent);
  return waiting.splice(Math.max(firstUrgent, 0), 1)[0];
}

async function work(): Promise<void> {
  isWorking = true;
  for (let request = takeNext(); request; request = takeNext()) {
    process.send?.(await answer(request), (error) => error && process.exit());
    // Lets in what arrived meanwhile, which may be more urgent than what waits.
    await setImmediate();
  }
  isWorking = false;
}

// Node would save it on exit, but this process ends by being killed.
flushCompileCache();
process.on('message', (request: RunRequest) => {
  waiting.push(request);
  if (!isWorking) void work();
});
// The channel closes however the parent ends, also by kill -9.
process.on('disconnect', () => process.exit());
// Ctrl-C and service managers signal the whole group, while the parent still has calls to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
