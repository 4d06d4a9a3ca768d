// Runs the benchmarks in turn, each beside its peers. Needs Linux and a quiet machine.
//   npm run bench -- [NAME…] [--set FOLDER]… [--peer 'COMMAND']… [--model-peer 'COMMAND']… [--tenfold]
// --set and --peer are those of manuals.ts, --model-peer those of models/main.ts. Each script says more at its top.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: 'string', multiple: true, default: [join(import.meta.dirname, 'calibration/english')] },
    peer: { type: 'string', multiple: true, default: [] },
    'model-peer': { type: 'string', multiple: true, default: [] },
    tenfold: { type: 'boolean' },
  },
});

const [firstSet = ''] = values.set;
const peers = (commands: readonly string[]): string[] => commands.flatMap((command) => ['--peer', command]);
const tenfold = (...run: string[]): string[][] => (values.tenfold ? [run] : []);

const benchmarks: Record<string, string[][]> = {
  manuals: values.set.map((set) => ['manuals.ts', set, ...peers(values.peer)]),
  models: [['models/main.ts', firstSet, ...peers(values['model-peer'])]],
  compatibility: [['compatibility.ts', ...(values.tenfold ? ['--tenfold'] : [])]],
  budgets: [['budgets.ts'], ...tenfold('budgets.ts', '--pages', '5000')],
  files: [['reading-files.ts']],
  growth: [['growth/main.ts']],
  interfaces: [['interfaces/main.ts']],
  console: [['console.ts']],
  desk: [['desk-replay/main.ts']],
  search: [
    [
      'search/scale.ts',
      firstSet,
      join(values.set.at(-1) ?? '', 'documents'),
      '--sentences',
      values.tenfold ? '1000000' : '100000',
    ],
  ],
};

for (const name of positionals.length > 0 ? positionals : Object.keys(benchmarks)) {
  const runs = benchmarks[name];
  if (!runs) throw new Error(`There is no benchmark "${name}". There are: ${Object.keys(benchmarks).join(', ')}.`);
  for (const [script = '', ...args] of runs) {
    console.log(`\n${[script, ...args].join(' ')}`);
    const { status } = spawnSync(process.execPath, [join(import.meta.dirname, script), ...args], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
