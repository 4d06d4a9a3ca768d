// Scores and times `ask` on a labelled set, in one process and as separate services, beside peers in the same run.
//   node bench/manuals.ts SET [--peer 'COMMAND']… [--questions N] [--rounds N]
// A peer is given the set as its last argument, and prints a JSON line with p@1, p@3, index_s and ask_p50_ms. The ratios
// are to the first. Its throughput is the better of one process on all cores, and one process for each core.
import { exec } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { evaluateManuals, ingestManuals, median, readManualsSet } from '@answergraph/cli';
import type { Client } from '@answergraph/client';
import { temporaryFolder } from '@answergraph/e2e/processes';
import { bytesOf, cpuMillisOf, withChildren } from './process-usage.ts';
import { startSystem } from './start-system.ts';

interface Run {
  readonly 'p@1': number;
  readonly 'p@3': number;
  readonly index_s: number;
  readonly ask_p50_ms: number;
  readonly perSecond: number;
  readonly cpuMillis?: number;
  readonly megabytes?: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: 'string', multiple: true, default: [] },
    questions: { type: 'string', default: 'Infinity' },
    rounds: { type: 'string', default: '1' },
  },
});

await using scratch = new AsyncDisposableStack();
const [original = '.'] = positionals;
const answerable = readManualsSet(original).questions.filter(({ answers }) => answers.length > 0);
const step = Math.max(1, Math.floor(answerable.length / Number(values.questions)));
const questions = answerable.filter((_, index) => index % step === 0).slice(0, Number(values.questions));
const folder = temporaryFolder(scratch);
symlinkSync(resolve(original, 'documents'), join(folder, 'documents'));
writeFileSync(join(folder, 'questions.jsonl'), questions.map((question) => JSON.stringify(question)).join('\n'));
const set = readManualsSet(folder);

/** The peer loads its code and models before it is timed, so we do too, on a text that is then deleted. */
async function loadModels(client: Client): Promise<void> {
  const path = join(folder, 'warm-up.md');
  writeFileSync(
    path,
    questions
      .map(({ question }) => question.split(' ').toReversed().join(' '))
      .slice(0, 20)
      .join('\n\n'),
  );
  await ingestManuals(client, [{ key: 'warm-up', path }]);
  await client.ask({ question: questions[0]?.question.split(' ').toReversed().join(' ') ?? '' });
  await client.request('mutation { deleteDocument(key: "warm-up") { deletedKey } }');
}

async function runOurs(layout: Parameters<typeof startSystem>[1]): Promise<Run> {
  await using cleanUp = new AsyncDisposableStack();
  const { client, pids } = await startSystem(cleanUp, layout);
  await loadModels(client);
  const score = await evaluateManuals(client, set);

  const all = pids.flatMap(withChildren);
  const [start, cpuBefore] = [performance.now(), cpuMillisOf(all)];
  const waiting = questions.values();
  const keepAsking = async (): Promise<void> => {
    for (const { question } of waiting) await client.ask({ question });
  };
  await Promise.all(Array.from({ length: 8 }, keepAsking));
  return {
    'p@1': score.precisionAt1 ?? NaN,
    'p@3': score.precisionAt3 ?? NaN,
    index_s: score.indexSeconds,
    ask_p50_ms: score.askMedianMillis,
    perSecond: (questions.length * 1_000) / (performance.now() - start),
    cpuMillis: (cpuMillisOf(all) - cpuBefore) / questions.length,
    megabytes: bytesOf(pids.flatMap(withChildren), 'VmRSS') / 1e6,
  };
}

async function runPeer(command: string, withThroughput: boolean): Promise<Run> {
  const once = async (env = {}): Promise<Run> => {
    const { stdout } = await promisify(exec)(`${command} "${folder}"`, { env: { ...process.env, ...env } });
    const run = JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as Run;
    return { ...run, perSecond: 1_000 / run.ask_p50_ms };
  };
  const alone = await once();
  if (!withThroughput) return alone;
  const each = await Promise.all(Array.from({ length: availableParallelism() }, () => once({ OMP_NUM_THREADS: '1' })));
  return {
    ...alone,
    perSecond: Math.max(
      alone.perSecond,
      each.reduce((sum, run) => sum + run.perSecond, 0),
    ),
  };
}

const rounds: Map<string, Run>[] = [];
for (let round = 0; round < Number(values.rounds); round++) {
  const runs = new Map<string, Run>();
  for (const [index, command] of values.peer.entries())
    runs.set(`peer ${index + 1}`, await runPeer(command, index === 0));
  for (const layout of ['one process', 'separate services'] as const) runs.set(layout, await runOurs(layout));
  rounds.push(runs);
}

function summaryOf(name: string): Record<string, number> {
  const columns: Record<string, (own: Run, first: Run) => number | undefined> = {
    'P@1': (own) => own['p@1'],
    'P@3': (own) => own['p@3'],
    'index s': (own) => own.index_s,
    'index ×': (own, first) => first.index_s / own.index_s,
    'ask ms': (own) => own.ask_p50_ms,
    'ask ×': (own, first) => first.ask_p50_ms / own.ask_p50_ms,
    'asks/s': (own) => own.perSecond,
    'asks/s ×': (own, first) => own.perSecond / first.perSecond,
    'CPU ms': (own) => own.cpuMillis,
    MB: (own) => own.megabytes,
  };
  const cells = Object.entries(columns).flatMap(([title, read]) => {
    const figures = rounds.flatMap((runs) => read(runs.get(name) as Run, runs.values().next().value as Run) ?? []);
    return figures.length > 0 ? [[title, Number(median(figures).toPrecision(3))] as const] : [];
  });
  return Object.fromEntries(cells);
}

console.table(Object.fromEntries([...(rounds[0]?.keys() ?? [])].map((name) => [name, summaryOf(name)])));
