// Measures the memory and CPU of each pod of k8s/, which the resource requests rest on. Linux only.
//   TEST_DATABASE_URL=postgres://… node bench/pod-resources.ts SET
// SET is a folder of manuals and questions, as for `answergraph eval`. Needs kubectl.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ingestManuals, readManualsSet } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { LocalCluster } from '@answergraph/e2e/kubernetes/local-cluster';
import { Manifests } from '@answergraph/e2e/kubernetes/manifests';
import { temporaryFolder } from '@answergraph/e2e/processes';
import { bytesOf, cpuMillisOf, withChildren } from './process-usage.ts';

const set = readManualsSet(process.argv[2] ?? '.');
const postgres = testEngines.find(({ engine, skip }) => engine === 'postgres' && !skip);
if (!postgres) throw new Error('Set TEST_DATABASE_URL to a PostgreSQL with pgvector.');

await using cleanUp = new AsyncDisposableStack();
const databaseUrl = cleanUp.use(await postgres.create()).env.DATABASE_URL ?? '';
const cluster = await LocalCluster.start(await Manifests.render('production'), { databaseUrl }, cleanUp);
const { key } = await cluster.createStore('shop');
const client = new Client({ url: cluster.url, key });

const memory: Record<string, Record<string, number>> = {};
const cpu: typeof memory = {};

async function measure(phase: string, times: number, step: (turn: number) => Promise<unknown>): Promise<void> {
  const usage = () =>
    cluster.pods.map(({ name, server }) => {
      const pids = withChildren(server.child.pid ?? 0);
      return { name, mebibytes: bytesOf(pids, 'VmRSS') / 2 ** 20, cpuMillis: cpuMillisOf(pids) };
    });
  const [peaks, before] = [(memory[phase] = {} as Record<string, number>), usage()];
  const notePeaks = (): void => {
    for (const { name, mebibytes } of usage()) peaks[name] = Math.max(peaks[name] ?? 0, Math.round(mebibytes));
  };
  using _sampling = setInterval(notePeaks, 250);
  const turns = Array.from({ length: times }).keys();
  await Promise.all(
    Array.from({ length: 4 }, async () => {
      for (const turn of turns) await step(turn);
    }),
  );
  notePeaks();
  cpu[phase] = Object.fromEntries(
    usage().map(({ name, cpuMillis }, pod) => [
      name,
      Number(((cpuMillis - (before[pod]?.cpuMillis ?? 0)) / times).toFixed(1)),
    ]),
  );
}

const questionAt = (turn: number): string => set.questions[turn % set.questions.length]?.question ?? '';
const ask = (question: string): Promise<unknown> =>
  client.request('query ($question: String!) { ask(input: { question: $question }) { answers { text } } }', {
    question,
  });
const fitmentAt = (turn: number) => ({
  sku: `PART-${turn % 500}`,
  question: `Does it fit a ${2005 + (turn % 15)} Honda Civic?`,
});

await measure('idle for 10 s', 1, () => new Promise((resolve) => setTimeout(resolve, 10_000)));
await measure('ingest the set', 1, () => ingestManuals(client, set.documents));
await measure('ask', 300, (turn) => ask(questionAt(turn)));
await measure('learn a pair', 500, (turn) => {
  const { sku, question } = fitmentAt(turn);
  return client.request(
    'mutation ($pair: QuestionAnswerInput!) { ingestQuestionAnswers(input: { pairs: [$pair] }) { userErrors { code message } } }',
    { pair: { product: { sku, title: 'Brake pads' }, question, answer: 'Yes, it fits.' } },
  );
});
await measure('compatibility', 2_000, (turn) =>
  client.request('query ($input: CompatibilityInput!) { compatibility(input: $input) { verdict } }', {
    input: fitmentAt(turn),
  }),
);
await measure('submit a question', 200, (turn) =>
  client.request(
    'mutation ($input: SubmitQuestionInput!) { submitQuestion(input: $input) { userErrors { code message } } }',
    {
      input: { sku: fitmentAt(turn).sku, text: turn % 2 ? questionAt(turn) : fitmentAt(turn).question },
    },
  ),
);
await measure('SPARQL', 200, async (turn) => {
  const query = new URLSearchParams({ query: `SELECT * { ?product ?property "PART-${turn}" }` });
  const response = await fetch(`${cluster.url}/sparql?${query.toString()}`, {
    headers: { authorization: `Bearer ${key}` },
  });
  if (!response.ok) throw new Error(await response.text());
  await response.arrayBuffer();
});
await measure('load the multilingual models', 1, async () => {
  const text = '# Chaleira\n\nPara limpar a chaleira, ferva água com vinagre e deixe repousar por uma hora.';
  const path = join(temporaryFolder(cleanUp), 'chaleira.md');
  writeFileSync(path, text);
  await ingestManuals(client, [{ key: 'chaleira', path }]);
  await ask('Como faço para limpar a chaleira?');
});

console.log('Peak memory, MiB');
console.table(memory);
console.log('CPU, ms each');
console.table(cpu);
