import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { Transport } from './transport.ts';
import { waitForJob } from './wait-for-job.ts';

const failure = (code: string, retryable = true) => ({ errors: [{ message: code, extensions: { code, retryable } }] });
const done = { data: { done: true } };

/** A gateway that gives these replies in turn; null breaks the connection. */
async function gatewayWith(...replies: (object | null)[]) {
  const server = createServer((_, response) => {
    const reply = replies.shift();
    if (reply) response.end(JSON.stringify(reply));
    else response.destroy();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return new Transport({ url: `http://127.0.0.1:${(server.address() as any).port}/graphql`, key: 'key', retries: 2 });
}

it('sends a query again after passing failures, as often as it may', async () => {
  expect(await (await gatewayWith(null, failure('MODEL_LOADING'), done)).request('{ done }')).toEqual(done.data);
  const overloaded = failure('OVERLOADED');
  await expect((await gatewayWith(null, null, overloaded, done)).request('{ done }')).rejects.toThrow('OVERLOADED');
  await expect((await gatewayWith(failure('FORBIDDEN', false), done)).request('{ done }')).rejects.toThrow('FORBIDDEN');
});

it('sends a mutation again only when it was turned away before it ran', async () => {
  const mutate = async (first: object | null) => (await gatewayWith(first, done)).request('mutation { done }');
  expect(await mutate(failure('RATE_LIMITED'))).toEqual(done.data);
  await expect(mutate(null)).rejects.toMatchObject({ code: 'SERVICE_UNAVAILABLE' });
  await expect(mutate({ data: { done: null }, ...failure('OVERLOADED') })).rejects.toMatchObject({
    code: 'OVERLOADED',
  });
});

it('throws what a mutation refused', async () => {
  const gateway = await gatewayWith({
    data: { add: { userErrors: [{ code: 'FILE_EMPTY', message: 'It is empty.' }] } },
  });
  await expect(gateway.request('mutation { add }')).rejects.toMatchObject({
    code: 'FILE_EMPTY',
    message: 'It is empty.',
  });
});

it('stops waiting for a job when told to', async () => {
  const waiting = waitForJob(async () => ({ state: 'RUNNING' }), { signal: AbortSignal.timeout(30) });
  await expect(waiting).rejects.toMatchObject({ name: 'TimeoutError' });
});
