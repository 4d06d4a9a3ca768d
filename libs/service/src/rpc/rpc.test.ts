import { once } from 'node:events';
import { expect, it, vi } from 'vitest';
import { Admission } from '../admission.ts';
import { CallerSigner } from '../caller-signer.ts';
import { Directory } from '../directory.ts';
import { Fault } from '../fault.ts';
import { createLog } from '../log.ts';
import { newCaller } from '../testing.ts';
import { RpcPeer } from './client.ts';
import { implement, RpcServer, type RpcHandlers } from './server.ts';

const codec = { serialize: (text: string) => Buffer.from(text), deserialize: (bytes: Buffer) => bytes.toString() };
const definition = {
  say: {
    path: '/test.Echo/Say',
    requestStream: false,
    responseStream: false,
    requestSerialize: codec.serialize,
    requestDeserialize: codec.deserialize,
    responseSerialize: codec.serialize,
    responseDeserialize: codec.deserialize,
  },
} as const;
const signer = new CallerSigner(['secret']);
const caller = newCaller();

async function serve(
  say: RpcHandlers<typeof definition>['say'],
  directory = new Directory({}, 'unused'),
  clientSigner = signer,
) {
  const server = new RpcServer([implement(definition, { say })], {
    service: 'nlu',
    signer,
    admission: new Admission(2),
    log: createLog('silent'),
  });
  directory.setLocal('nlu', { grpc: `127.0.0.1:${await server.listen('127.0.0.1:0')}` });
  const peer = new RpcPeer('nlu', directory, clientSigner);
  return {
    server,
    directory,
    client: peer.clientOf(definition),
    async [Symbol.asyncDispose]() {
      peer.close();
      await server.close(0);
    },
  };
}

it('tells the handler who calls', async () => {
  await using echo = await serve((text, context) => `${text} ${context.caller.storeId}`);
  expect(await echo.client.say(caller, 'hello')).toBe(`hello ${caller.storeId}`);
});

it('refuses a call signed with another secret', async () => {
  await using echo = await serve((text) => text, undefined, new CallerSigner(['other']));
  await expect(echo.client.say(caller, 'hi')).rejects.toThrow('signed by the gateway');
});

it('carries a fault across, and hides the text of other errors', async () => {
  await using echo = await serve((text) => {
    throw text !== 'hi' ? new Fault('QUESTION_EMPTY', text) : new Error('select secret from keys');
  });
  await expect(echo.client.say(caller, 'Não há 100% 🚗')).rejects.toMatchObject({
    code: 'QUESTION_EMPTY',
    message: 'Não há 100% 🚗',
  });
  await expect(echo.client.say(caller, 'hi')).rejects.toMatchObject({
    code: 'INTERNAL',
    message: expect.not.stringContaining('select'),
  });
});

it('gives up at the deadline, and lets the handler know', async () => {
  const abandoned = vi.fn();
  await using echo = await serve(async (text, { signal }) =>
    text === 'wait' ? once(signal, 'abort').then(abandoned) : text,
  );
  await echo.client.say(caller, 'hi');
  await expect(echo.client.say(caller, 'wait', { timeoutMillis: 500 })).rejects.toThrow(
    'The nlu service did not answer within 500 ms.',
  );
  await expect.poll(() => abandoned).toHaveBeenCalled();
});

it('refuses calls past its limit at once, with a code that says to retry', async () => {
  const release = Promise.withResolvers<string>();
  await using echo = await serve(() => release.promise);
  const calls = [1, 2, 3].map(() => echo.client.say(caller, 'hi').catch((fault) => fault.code));
  expect(await Promise.race(calls)).toBe('OVERLOADED');
  release.resolve('done');
  expect((await Promise.all(calls)).filter((outcome) => outcome === 'done')).toHaveLength(2);
});

it('names a peer that is down, and finds it again on another port', async () => {
  await using first = await serve(() => 'first');
  expect(await first.client.say(caller, 'hi')).toBe('first');
  await first.server.close(0);
  await expect(first.client.say(caller, 'hi')).rejects.toMatchObject({
    code: 'SERVICE_UNAVAILABLE',
    message: 'The nlu service cannot be reached.',
  });
  await using _second = await serve(() => 'second', first.directory);
  expect(await first.client.say(caller, 'hi')).toBe('second');
});
