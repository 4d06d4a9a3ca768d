// Times the import of a generated list, from the upload to SUCCEEDED, and then its replacement. Linux only.
//   node bench/lists.ts [--facts N] [--database URL] [--separate]
// Memory and processor time are those of the process that imports: all services, or compatibility-kg with --separate.
import { randomUUID } from 'node:crypto';
import { openAsBlob, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { waitUntilReady } from '@answergraph/cli';
import { Client, waitForJob, type JobStatus } from '@answergraph/client';
import { createKey, Server, temporaryFolder } from '@answergraph/e2e/processes';
import { serviceNames } from '@answergraph/service';
import { generateList, paperFacts } from './generate-list.ts';

const { values } = parseArgs({
  options: { facts: { type: 'string' }, database: { type: 'string' }, separate: { type: 'boolean' } },
});

await using cleanUp = new AsyncDisposableStack();
const data = temporaryFolder(cleanUp);
const path = join(data, 'list.csv');
await generateList(path, Number(values.facts ?? paperFacts));

const env = { DATABASE_URL: values.database };
const commands = values.separate ? serviceNames.map((name) => ['serve', name]) : [['serve']];
const servers = commands.map((command) => cleanUp.use(new Server([...command, '--data', data, '--port', '0'], env)));
const urls = await Promise.all(servers.map(({ url }) => url));
for (const url of urls) await waitUntilReady(url);
const client = new Client({ url: urls.at(-1) ?? '', key: await createKey(data, randomUUID(), 'partner', env) });
const pid = servers[values.separate ? serviceNames.indexOf('compatibility-kg') : 0]?.child.pid;

function usage(): { cpuSeconds: number; peakMegabytes: number } {
  const [user = 0, system = 0] =
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11).map(Number) ?? [];
  const peak = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return { cpuSeconds: (user + system) / 100, peakMegabytes: Math.round((peak * 1_024) / 1e6) };
}

async function importList(): Promise<object> {
  const [before, start] = [usage(), performance.now()];
  const file = { name: 'list.csv', upload: await client.upload('fitment', await openAsBlob(path)) };
  const { ingestCompatibilityList } = await client.request<{
    ingestCompatibilityList: { fitmentImport: { id: string } };
  }>(
    'mutation ($file: FileInput!) { ingestCompatibilityList(input: { key: "bench", file: $file }) { fitmentImport { id } userErrors { code message } } }',
    { file },
  );
  const { factCount, rejectedCount } = await waitForJob(async () => {
    const { fitmentImport } = await client.request<{
      fitmentImport: JobStatus & { factCount: number; rejectedCount: number };
    }>(
      'query ($id: ID!) { fitmentImport(id: $id) { state error errorCode factCount rejectedCount } }',
      ingestCompatibilityList.fitmentImport,
    );
    return fitmentImport;
  });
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
