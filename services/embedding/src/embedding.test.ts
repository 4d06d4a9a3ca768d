import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EmbeddingServiceService, Family, Priority } from '@answergraph/contracts/embedding/v1/embedding';
import { createTestRuntime, newCaller } from '@answergraph/service/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { tokenizerFile } from './compiling/compiled-model.ts';
import { startEmbedding } from './index.ts';
import { TextEncoder } from './inference/text-encoder.ts';
import { openModelCache, readEmbeddingSettings } from './settings.ts';

const reference = JSON.parse(readFileSync(new URL('../reference/reference.json', import.meta.url), 'utf8'));
const settings = readEmbeddingSettings(process.env);
const caller = newCaller();
const patient = { timeoutMillis: 110_000 };

const numbersIn = (text: string) => text.split(' ').map(Number);
const dot = (a: ArrayLike<number>, b: number[]) => b.reduce((sum, value, at) => sum + value * a[at]!, 0);
const wholeOf = ({ text, repeats }: any) => Array(repeats).fill(text).join(' ');

function vectorsIn(bytes: Uint8Array) {
  const values = new Float32Array(Uint8Array.from(bytes).buffer);
  return Array.from({ length: values.length / 384 }, (_, row) => values.subarray(row * 384, (row + 1) * 384));
}

async function startService(env = {}) {
  const runtime = createTestRuntime(env);
  const { subgraph } = await runtime.start('embedding', startEmbedding);
  const rpc = runtime.hostOf('nlu').connect('embedding', EmbeddingServiceService);
  return {
    subgraph,
    rpc,
    async prepare(family = Family.ENGLISH) {
      while (!(await rpc.prepareModels(caller, { family })).ready) await new Promise((done) => setTimeout(done, 100));
    },
    embed: (texts: string[], { family = Family.ENGLISH, priority = Priority.QUESTION } = {}) =>
      rpc.embed(
        caller,
        { family, priority, texts: texts.map((text) => ({ parts: [text] })), poolParts: false },
        patient,
      ),
    [Symbol.asyncDispose]: () => runtime[Symbol.asyncDispose](),
  };
}

describe('the default models', () => {
  let service: Awaited<ReturnType<typeof startService>>;
  beforeAll(async () => {
    service = await startService();
    await service.prepare();
  });
  afterAll(() => service[Symbol.asyncDispose]());

  it('are listed, and the multilingual ones wait until they are needed', async () => {
    const { data } = await service.subgraph.execute({ query: '{ models { family state } }' }, caller);
    expect((data as any).models.map(({ family, state }: any) => `${family} ${state}`)).toEqual([
      'ENGLISH READY',
      'ENGLISH READY',
      'MULTILINGUAL NOT_LOADED',
      'MULTILINGUAL NOT_LOADED',
    ]);
  });

  it('give a text the same vector whatever else is in the call', async () => {
    const alone = await service.embed(['Rinse the filter.']);
    const beside = await service.embed(['A far longer text about other things. '.repeat(9), 'Rinse the filter.']);
    expect(vectorsIn(beside.vectors)[1]).toEqual(vectorsIn(alone.vectors)[0]);
  });

  it('answer a question ahead of 5,000 texts that are being indexed, which then arrive whole', async () => {
    const order: string[] = [];
    const texts = Array.from({ length: 5_000 }, (_, index) => String(index % 50));
    const indexing = service.embed(texts, { priority: Priority.INDEXING }).finally(() => order.push('indexing'));
    for (let asked = 0; asked < 5; asked++) await service.embed(['Is it loud?']);
    order.push('questions');
    const vectors = vectorsIn((await indexing).vectors);
    expect(order).toEqual(['questions', 'indexing']);
    expect(vectors).toHaveLength(5_000);
    expect(vectors[4_999]).toEqual(vectors[49]);
  });

  it('finish a call although their processes are killed', async () => {
    const call = service.embed(Array(100).fill('Rinse the filter.'));
    const children = execFileSync('pgrep', ['-P', String(process.pid), '-f', 'process-main'], { encoding: 'utf8' });
    for (const pid of children.trim().split('\n')) process.kill(Number(pid), 'SIGKILL');
    expect(vectorsIn((await call).vectors)).toHaveLength(100);
  });

  describe.each(['ENGLISH', 'MULTILINGUAL'] as const)('of the %s family, beside PyTorch', (name) => {
    const family = Family[name];
    const { question, texts, parts, partVectors } = reference[name];
    beforeAll(() => service.prepare(family));

    it('cut texts into the same tokens', async () => {
      const source = settings[`ANSWERGRAPH_${name}_VECTOR_MODEL`];
      const model = await openModelCache(settings).obtain(source, 'VECTORS', AbortSignal.timeout(60_000), () => {});
      const encoder = new TextEncoder(join(model.folder, tokenizerFile));
      for (const { text, tokens } of texts) expect(encoder.encodeParts([text], 512).ids.join(' ')).toBe(tokens);
    });

    it('give the same vectors, of texts and of their parts', async () => {
      const vectors = vectorsIn((await service.embed(texts.map(wholeOf), { family })).vectors);
      texts.forEach(({ vector }: any, at: number) =>
        expect(dot(vectors[at]!, numbersIn(vector))).toBeGreaterThan(0.98),
      );
      const request = { family, priority: Priority.QUESTION, texts: [{ parts }], poolParts: true };
      const pooled = vectorsIn((await service.rpc.embed(caller, request)).partVectors);
      expect(pooled).toHaveLength(3);
      pooled.forEach((vector, at) => expect(dot(vector, numbersIn(partVectors[at]))).toBeGreaterThan(0.98));
    });

    it('give the same scores', async () => {
      const request = { family, priority: Priority.QUESTION, question, passages: texts.map(wholeOf) };
      const { scores } = await service.rpc.rank(caller, request, patient);
      texts.forEach(({ score }: any, at: number) => expect(Math.abs(scores[at]! - score)).toBeLessThan(0.5));
    });
  });

  it('keep their id when they come from a folder', async () => {
    const [folder] = globSync(
      join(settings.ANSWERGRAPH_MODEL_CACHE, 'downloads/*--all-MiniLM-L6-v2/*/model.safetensors'),
    );
    await using local = await startService({ ANSWERGRAPH_ENGLISH_VECTOR_MODEL: join(folder!, '..') });
    await local.prepare();
    expect(await local.embed(['Rinse it.'])).toEqual(await service.embed(['Rinse it.']));
  });
});

it('loads a ready ONNX export', async () => {
  await using service = await startService({ ANSWERGRAPH_ENGLISH_VECTOR_MODEL: 'Xenova/all-MiniLM-L6-v2' });
  await service.prepare();
  const [{ text, vector }] = reference.ENGLISH.texts;
  expect(dot(vectorsIn((await service.embed([text])).vectors)[0]!, numbersIn(vector))).toBeGreaterThan(0.98);
});

it('names a model whose folder is missing', async () => {
  await using service = await startService({ ANSWERGRAPH_ENGLISH_VECTOR_MODEL: './no-such-model' });
  await expect(service.embed(['Hello'])).rejects.toMatchObject({
    code: 'MODEL_UNAVAILABLE',
    message: expect.stringContaining('no-such-model is not available: its folder does not exist'),
  });
});
