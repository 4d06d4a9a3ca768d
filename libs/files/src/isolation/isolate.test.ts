import { expect, it, onTestFinished } from 'vitest';
import { Isolate, type IsolateOptions } from './isolate.ts';

function start(limits: Partial<IsolateOptions> = {}) {
  const isolate = new Isolate<string, any>(new URL('./fixtures/stand-in.ts', import.meta.url), {
    memoryMegabytes: 200,
    stepMillis: 60_000,
    totalMillis: 60_000,
    ...limits,
  });
  onTestFinished(() => isolate.close());
  return { isolate, run: (order: string) => Array.fromAsync(isolate.run(order, { name: 'a.pdf' })) };
}

it.each([
  ['loop', { stepMillis: 6_000 }, 'Reading a.pdf passed the time limit of 6 seconds.'],
  ['fill buffers', {}, 'Reading a.pdf passed the memory limit of 200 MB.'],
  ['fill the heap', {}, 'Reading a.pdf passed the memory limit of 200 MB.'],
  ['crash', {}, 'The reader of a.pdf failed.'],
  ['refuse', {}, 'It is encrypted.'],
])('fails a reader told to %s with the reason, and runs the next', async (order, limits, reason) => {
  const { run } = start(limits);
  const [bad, good] = await Promise.allSettled([run(order), run('finish')]);
  expect(bad).toMatchObject({ reason: { message: reason } });
  expect(good).toMatchObject({ value: [expect.any(Number)] });
});

it('limits the whole of a run whose steps are quick', async () => {
  await expect(start({ totalMillis: 700 }).run('trickle')).rejects.toThrow('time limit of 0.7 seconds');
});

it('keeps its process for the next run, and gives it none of the settings', async () => {
  const { run } = start();
  const [[first], [second, settings]] = await Promise.all([run('finish'), run('list settings')]);
  expect(second).toBe(first);
  expect(settings).not.toContain('PATH');
});

it('ends the process when the caller gives up', async () => {
  const caller = new AbortController();
  const outputs = start().isolate.run('loop', { name: 'a.pdf', signal: caller.signal });
  const { value: processId } = await outputs.next();
  caller.abort(new Error('Deleted meanwhile.'));
  await expect(outputs.next()).rejects.toThrow('Deleted meanwhile.');
  expect(() => process.kill(processId, 0)).toThrow('ESRCH');
});
