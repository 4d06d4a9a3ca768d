// Times the import of a generated list, from the upload to SUCCEEDED, and then its replacement. Linux only.
//   node bench/lists.ts [--facts N] [--database URL] [--separate]
// Memory and processor time are those of the process that imports: all services, or compatibility-kg with --separate.
import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { temporaryFolder } from '@answergraph/e2e/processes';
import { serviceNames } from '@answergraph/service';
import { generateList, paperFacts } from './generate-list.ts';
import { bytesOf, cpuMillisOf } from './process-usage.ts';
import { startSystem } from './start-system.ts';

const { values } = parseArgs({
  options: { facts: { type: 'string' }, database: { type: 'string' }, separate: { type: 'boolean' } },
});

await using cleanUp = new AsyncDisposableStack();
const data = temporaryFolder(cleanUp);
const path = join(data, 'list.csv');
await generateList(path, Number(values.facts ?? paperFacts));

const layout = values.separate ? 'separate services' : 'one process';
const { client, pids } = await startSystem(cleanUp, layout, { DATABASE_URL: values.database }, data);
const importer = [pids[values.separate ? serviceNames.indexOf('compatibility-kg') : 0] ?? 0];
const usage = () => ({
  cpuSeconds: cpuMillisOf(importer) / 1_000,
  peakMegabytes: Math.round(bytesOf(importer, 'VmHWM') / 1e6),
});

async function importList(): Promise<object> {
  const [before, start] = [usage(), performance.now()];
  const file = new File([await openAsBlob(path)], 'list.csv');
  const { factCount, rejectedCount } = await client.waitForImport(
    await client.ingestCompatibilityList({ key: 'bench', file }),
  );
  const after = usage();
  return {
    facts: factCount,
    rejected: rejectedCount,
    seconds: Number(((performance.now() - start) / 1_000).toFixed(1)),
    'processor s': Number((after.cpuSeconds - before.cpuSeconds).toFixed(1)),
    'peak MB before': before.peakMegabytes,
    'peak MB': after.peakMegabytes,
  };
}

for (const step of ['import', 'replacement']) console.table({ [step]: await importList() });
