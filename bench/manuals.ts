// Scores and times `ask` on a labelled set, in one process and as separate services, beside a peer in the same run.
//   node bench/manuals.ts SET [--peer 'COMMAND'] [--rounds N]
// The peer is given SET as its last argument, and prints a JSON line with p@1, p@3, index_s and ask_p50_ms.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { evaluateManuals, median, readManualsSet, waitUntilReady } from '@answergraph/cli';
import { Client } from '@answergraph/client';
import { createKey, Server, temporaryFolder } from '@answergraph/e2e/processes';
import { serviceNames } from '@answergraph/service';

interface Run {
  readonly 'p@1': number;
  readonly 'p@3': number;
  readonly index_s: number;
  readonly ask_p50_ms: number;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, rounds: { type: 'string', default: '1' } },
});
const [folder = '.'] = positionals;
const set = readManualsSet(folder);

async function runOurs(commands: readonly (readonly string[])[]): Promise<Run> {
  await using cleanUp = new AsyncDisposableStack();
  const data = temporaryFolder(cleanUp);
  const urls = await Promise.all(
    commands.map((command) => cleanUp.use(new Server([...command, '--data', data, '--port', '0'])).url),
  );
  for (const url of urls) await waitUntilReady(url);
  const score = await evaluateManuals(
    new Client({ url: urls.at(-1) ?? '', key: await createKey(data, 'bench', 'partner') }),
    set,
  );
  return {
    'p@1': score.precisionAt1 ?? NaN,
    'p@3': score.precisionAt3 ?? NaN,
    index_s: score.indexSeconds,
    ask_p50_ms: score.askMedianMillis,
  };
}

function runPeer(command: string): Run {
  const printed = execFileSync('sh', ['-c', `${command} "$0"`, folder], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return JSON.parse(printed.trim().split('\n').at(-1) ?? '') as Run;
}

const rounds: Record<string, Run>[] = [];
for (let round = 0; round < Number(values.rounds); round++) {
  rounds.push({
    ...(values.peer && { peer: runPeer(values.peer) }),
    'one process': await runOurs([['serve']]),
    'separate services': await runOurs(serviceNames.map((name) => ['serve', name])),
  });
}

function summaryOf(name: string): Record<string, number> {
  const middle = (read: (own: Run, peer: Run) => number): number =>
    Number(median(rounds.flatMap(({ [name]: own, peer }) => (own ? [read(own, peer ?? own)] : []))).toFixed(3));
  return {
    'P@1': middle((own) => own['p@1']),
    'P@3': middle((own) => own['p@3']),
    'index s': middle((own) => own.index_s),
    'ask ms': middle((own) => own.ask_p50_ms),
    ...(values.peer && {
      'index ×': middle((own, peer) => peer.index_s / own.index_s),
      'ask ×': middle((own, peer) => peer.ask_p50_ms / own.ask_p50_ms),
    }),
  };
}

console.table(Object.fromEntries(Object.keys(rounds[0] ?? {}).map((name) => [name, summaryOf(name)])));
