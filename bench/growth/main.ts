// Times the jobs around the main ones at a usual size and at ten times that, each size on a new server. Linux only.
//   node bench/growth/main.ts [facts|tables|desk]… [--times N] [--postgres]
// --times multiplies both sizes, and --postgres makes a database for each on the server of TEST_DATABASE_URL.
// A job that reads or writes everything should grow tenfold at most, and a query not at all.
import { parseArgs } from 'node:util';
import { testEngines } from '@answergraph/database/testing';
import { desk } from './desk.ts';
import { facts } from './facts.ts';
import type { Cost } from './meter.ts';
import { tables } from './tables.ts';
import { startTrial, type Scenario } from './trial.ts';

const scenarios: Record<string, Scenario> = { facts, tables, desk };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { times: { type: 'string', default: '1' }, postgres: { type: 'boolean' } },
});

async function costsAt({ run }: Scenario, size: number): Promise<ReadonlyMap<string, Cost>> {
  await using cleanUp = new AsyncDisposableStack();
  const engine = testEngines.find(({ engine }) => engine === (values.postgres ? 'postgres' : 'sqlite'));
  if (!engine || engine.skip) throw new Error('--postgres needs TEST_DATABASE_URL.');
  const trial = await startTrial(cleanUp, cleanUp.use(await engine.create()).env.DATABASE_URL);
  await run(trial, size);
  return trial.meter.costs;
}

const rounded = (value: number): number => Number(value.toPrecision(2));

function sideBySide(usual: Cost, tenfold: Cost): object {
  return {
    ms: rounded(usual.millis),
    'ms at 10x': rounded(tenfold.millis),
    'time ×': rounded(tenfold.millis / usual.millis),
    'peak MB': Math.round(usual.peakMegabytes),
    'peak MB at 10x': Math.round(tenfold.peakMegabytes),
    'memory ×': rounded(tenfold.peakMegabytes / usual.peakMegabytes),
    'of which added, at 10x': Math.round(tenfold.addedMegabytes),
  };
}

for (const name of positionals.length > 0 ? positionals : Object.keys(scenarios)) {
  const scenario = scenarios[name];
  if (!scenario) throw new Error(`There is no scenario "${name}". There are: ${Object.keys(scenarios).join(', ')}.`);
  const size = Math.round(scenario.usualSize * Number(values.times));
  const [usual, tenfold] = [await costsAt(scenario, size), await costsAt(scenario, 10 * size)];
  console.log(`${size} and ${10 * size} ${scenario.unit}`);
  console.table(Object.fromEntries([...usual].map(([job, cost]) => [job, sideBySide(cost, tenfold.get(job) ?? cost)])));
}
