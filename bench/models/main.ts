// Times Embed and Rank over gRPC, in texts a second on all cores, beside peers in the same run.
//   node bench/models/main.ts SET [--peer 'COMMAND']… [--rounds N]
// A peer is given a JSON file of `question` and `texts` as its last argument, and prints `embed` and `rank` as JSON.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median, readManualsSet } from '@answergraph/cli';
import { EmbeddingServiceService, Family, Priority } from '@answergraph/contracts/embedding/v1/embedding';
import { Runtime } from '@answergraph/service';
import { startSystem } from '../start-system.ts';

type Speeds = Partial<Record<'embed' | 'rank', number>>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string', multiple: true, default: [] }, rounds: { type: 'string', default: '3' } },
});
const { documents, questions } = readManualsSet(positionals[0] ?? '.');
const question = questions[0]?.question ?? '';
const paragraphs = documents.flatMap(({ path }) => readFileSync(path, 'utf8').split(/\n\s*\n/));
const texts = [...new Set(paragraphs.filter((text) => text.length > 100).map((text) => text.slice(0, 500)))].slice(
  0,
  400,
);

await using cleanUp = new AsyncDisposableStack();
const { data } = await startSystem(cleanUp, 'separate services', {}, undefined, ['embedding']);
const work = join(data, 'work.json');
writeFileSync(work, JSON.stringify({ question, texts }));
const rpc = cleanUp.use(new Runtime(data, {})).hostOf('nlu').connect('embedding', EmbeddingServiceService);

async function runOurs(): Promise<Speeds> {
  const caller = { storeId: 'bench', role: 'PARTNER' } as const;
  const common = { family: Family.ENGLISH, priority: Priority.INDEXING };
  const patient = { timeoutMillis: 120_000 };
  const perSecond = async (run: () => Promise<unknown>): Promise<number> => {
    const start = performance.now();
    await run();
    return (texts.length * 1_000) / (performance.now() - start);
  };
  const parts = texts.map((text) => ({ parts: [text] }));
  return {
    embed: await perSecond(() => rpc.embed(caller, { ...common, texts: parts, poolParts: false }, patient)),
    rank: await perSecond(() => rpc.rank(caller, { ...common, question, passages: texts }, patient)),
  };
}

function runPeer(command: string): Speeds {
  const printed = execSync(`${command} "${work}"`, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
  return JSON.parse(printed.trim().split('\n').at(-1) ?? '') as Speeds;
}

await runOurs();
const rounds: Speeds[][] = [];
for (let round = 0; round < Number(values.rounds); round++) rounds.push([await runOurs(), ...values.peer.map(runPeer)]);

const rows = ['ours', ...values.peer.map((_, index) => `peer ${index + 1}`)].map((name, index) => {
  const cells = (['embed', 'rank'] as const).flatMap((call) => {
    const speeds = rounds.map((round) => ({ own: round[index]?.[call] ?? NaN, ours: round[0]?.[call] ?? NaN }));
    return [
      [`${call}/s`, Math.round(median(speeds.map(({ own }) => own)))],
      [`${call}: ours ×`, Number(median(speeds.map(({ own, ours }) => ours / own)).toFixed(2))],
    ];
  });
  return [name, Object.fromEntries(cells) as object] as const;
});
console.table(Object.fromEntries(rows));
