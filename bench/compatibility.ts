// Times `compatibility` at the fitment paper's size: beside the same resolvers on stock Apollo, from the shopper's words
// beside by item, and beside itself with 1,000 facts and, with --tenfold, ten times the paper's. Needs Linux.
//   node bench/compatibility.ts [--tenfold] [--seconds N] [--rounds N] [--data FOLDER]
// --data keeps the imported facts for the next run.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median } from '@answergraph/cli';
import { temporaryFolder } from '@answergraph/e2e/processes';
import { paperSize, shopWith, type Shop } from './fitment/data-folder.ts';
import { measure, requestsAbout, type Speed, type Target } from './fitment/load.ts';
import { startServers, type Layout } from './start-system.ts';

const { values } = parseArgs({
  options: {
    tenfold: { type: 'boolean' },
    seconds: { type: 'string', default: '3' },
    rounds: { type: 'string', default: '9' },
    data: { type: 'string' },
  },
});

/** V8 goes on optimising either stack for about this long. */
const warmUpRequests = 40_000;
/** While a server waits for its turn, V8 shrinks its heap and drops code, so each turn begins untimed. */
const leadInSeconds = 3;

await using cleanUp = new AsyncDisposableStack();
const parent = values.data ?? temporaryFolder(cleanUp);

/** All requests come from one address with one key, so their limits are raised. */
async function startOurs({ data, storefrontKey }: Shop, layout: Layout = 'one process'): Promise<Target> {
  const env = { ANSWERGRAPH_ADDRESS_RATE: '100000', ANSWERGRAPH_KEY_RATE: '100000' };
  const services = ['embedding', 'nlu', 'compatibility-kg', 'gateway'] as const;
  return { ...(await startServers(cleanUp, layout, env, data, services)), key: storefrontKey };
}

async function startStock(...args: string[]): Promise<Target> {
  const child = fork(new URL('fitment/stock-apollo.ts', import.meta.url), args, { env: { NODE_ENV: 'production' } });
  cleanUp.defer(() => void child.kill('SIGKILL'));
  const [url] = (await once(child, 'message')) as [string];
  return { url, key: '', pids: [child.pid ?? 0] };
}

/** Each case has servers of its own, as the peer has. */
function copyOf(shop: Shop): Shop {
  const data = temporaryFolder(cleanUp);
  cpSync(shop.data, data, { recursive: true });
  return { ...shop, data };
}

const paper = await shopWith(parent, paperSize);
const small = await shopWith(parent, 1_000);
const large = values.tenfold ? await shopWith(parent, paperSize * 10) : undefined;
const [apart, forWords] = [copyOf(paper), copyOf(paper)];

const together = await startOurs(paper);
const separate = await startOurs(apart, 'separate services');
const subgraph = await startStock('subgraph', apart.data, apart.storeId);
const gateway = await startStock('gateway', subgraph.url);
const byItem = requestsAbout(paper.sample, 'item');
const byWords = requestsAbout(paper.sample, 'words');

const cases: [name: string, target: Target, requests: string[], beside?: string][] = [
  ['stock Apollo', { ...gateway, pids: [...gateway.pids, ...subgraph.pids] }, byItem],
  ['separate services', separate, byItem, 'stock Apollo'],
  ['one process', together, byItem, 'stock Apollo'],
  ['one process, words', await startOurs(forWords), byWords, 'one process'],
  ['one process, 1,000 facts', await startOurs(small), requestsAbout(small.sample, 'item'), 'one process'],
];
if (large)
  cases.push(['one process, tenfold', await startOurs(large), requestsAbout(large.sample, 'item'), 'one process']);

for (const [, target, requests] of cases) await measure(target, requests, 0, warmUpRequests);

// The cases take turns, so that a change in the machine's load meets all of them.
const rounds: Map<string, Speed>[] = [];
for (let round = 0; round < Number(values.rounds); round++) {
  const speeds = new Map<string, Speed>();
  for (const [name, target, requests] of cases) {
    await measure(target, requests, leadInSeconds);
    speeds.set(name, await measure(target, requests, Number(values.seconds)));
  }
  rounds.push(speeds);
}

const summaries = cases.map(([name, , , beside = name]) => {
  const middle = (read: (own: Speed, other: Speed) => number, digits: number): number =>
    Number(
      median(rounds.map((speeds) => read(speeds.get(name) as Speed, speeds.get(beside) as Speed))).toFixed(digits),
    );
  const summary = {
    'requests/s': middle((own) => own.perSecond, 0),
    'CPU µs': middle((own) => own.cpuMicros, 0),
    beside,
    '× requests/s': middle((own, other) => own.perSecond / other.perSecond, 2),
    '× by CPU': middle((own, other) => other.cpuMicros / own.cpuMicros, 2),
  };
  return [name, summary] as const;
});
console.table(Object.fromEntries(summaries));
