// Times the copy of a labelled set to TypeDB, and RELAXATION with its candidates from TypeQL and from memory.
//   TYPEDB_URL=http://127.0.0.1:8000 node bench/typedb.ts SET [--questions N]
import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { ingestManuals, median, readManualsSet, startScratchSystem } from '@answergraph/cli';
import { TypeDBHttpDriver } from 'typedb-driver-http';

const { TYPEDB_URL, TYPEDB_USERNAME: username = 'admin', TYPEDB_PASSWORD: password = 'password' } = process.env;
if (!TYPEDB_URL) throw new Error('Set TYPEDB_URL to the HTTP address of a TypeDB server.');
const driver = new TypeDBHttpDriver({ addresses: [TYPEDB_URL], username, password });

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { questions: { type: 'string', default: '100' } },
});
const set = readManualsSet(positionals[0] ?? '.');
const stride = Math.ceil(set.questions.length / Number(values.questions));
const questions = set.questions.filter((_, index) => index % stride === 0);

async function timed<Value>(work: () => Promise<Value>): Promise<{ value: Value; millis: number }> {
  const start = performance.now();
  return { value: await work(), millis: performance.now() - start };
}

await using cleanUp = new AsyncDisposableStack();
let database = '';
cleanUp.defer(async () => {
  await driver.deleteDatabase(database);
});

async function load(env: Record<string, string | undefined>) {
  const client = await cleanUp.use(await startScratchSystem(env)).clientOf('bench', 'PARTNER');
  await ingestManuals(client, set.documents);
  return client;
}

const memory = await load({ TYPEDB_URL: undefined });
// With this timeout, no question is answered from memory for being slow.
const typedb = await load({ TYPEDB_CANDIDATES_TIMEOUT_MS: '60000' });
const copy = await timed(async () => {
  for (let documentsBehind = 1; documentsBehind > 0; await setTimeout(500)) {
    const query = '{ typedbCopy { database documentsBehind } }';
    ({ database, documentsBehind } = (
      await typedb.request<{ typedbCopy: { database: string; documentsBehind: number } }>(query)
    ).typedbCopy);
  }
});

const ask = `query ($input: AskInput!) { ask(input: $input) { outcome answers { sentence relaxation confidence } } }`;
const rounds = [];
for (const { question } of questions) {
  const variables = { input: { question, strategy: 'RELAXATION', includeUncertain: true } };
  rounds.push({
    memory: await timed(() => memory.request(ask, variables)),
    typedb: await timed(() => typedb.request(ask, variables)),
  });
}

console.table({
  'copy after ingestion, s': Number((copy.millis / 1000).toFixed(1)),
  questions: rounds.length,
  'with equal answers': rounds.filter(({ memory, typedb }) => isDeepStrictEqual(memory.value, typedb.value)).length,
  'median ask from memory, ms': Math.round(median(rounds.map(({ memory }) => memory.millis))),
  'median ask from TypeDB, ms': Math.round(median(rounds.map(({ typedb }) => typedb.millis))),
});
