// Times what one process does around its main jobs: its start, its memory, a long PDF, the command line and a backup.
//   node bench/budgets.ts [--pages N]
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { median } from '@answergraph/cli';
import { heading, makePdf, write } from '@answergraph/document-qa/parsing/fixtures';
import { answergraph, temporaryFolder } from '@answergraph/e2e/processes';
import { seededRandom } from './fitment/parts-catalogue.ts';
import { bytesOf, withChildren } from './process-usage.ts';
import { startSystem } from './start-system.ts';

const { values } = parseArgs({ options: { pages: { type: 'string', default: '500' } } });
const figures: Record<string, number> = {};

async function time(name: string, work: () => Promise<unknown>, times = 1): Promise<void> {
  const seconds = [];
  for (let turn = 0; turn < times; turn++) {
    const start = performance.now();
    await work();
    seconds.push((performance.now() - start) / 1_000);
  }
  figures[`${name}, s`] = median(seconds);
}

/** Full pages of 2,500 characters, no two sentences alike. */
function longManual(pages: number): Promise<Buffer> {
  const random = seededRandom(1);
  const any = (words: string): string => words.split(' ').at(random() * words.split(' ').length) ?? '';
  const part = (): string =>
    `${any('upper lower left rear front inner')} ${any('valve hose filter panel cable lever seal drum')}`;
  const line = (): string =>
    `${any('Check Clean Remove Tighten Replace Align')} the ${part()} near the ${part()} after ${Math.ceil(random() * 900)} hours of use.`;
  return makePdf(
    Array.from({ length: pages }, (_, page) => (pdf) => {
      heading(pdf, 90, `${page + 1} The ${part()}`);
      for (let top = 120; top < 700; top += 100) write(pdf, top, Array.from({ length: 6 }, line));
    }),
  );
}

await using cleanUp = new AsyncDisposableStack();
const starts = [];
for (let turn = 0; turn < 3; turn++) {
  await using started = new AsyncDisposableStack();
  starts.push((await startSystem(started, 'one process')).readySeconds);
}
figures['ready, s'] = median(starts);

const file = new File([new Uint8Array(await longManual(Number(values.pages)))], 'manual.pdf');
const { client, data, key, pids } = await startSystem(cleanUp, 'one process');
const megabytes = (): number => bytesOf(pids.flatMap(withChildren), 'Pss') / 1e6;
const question = 'When do I replace the rear seal?';
figures['idle, MB'] = megabytes();
let peak = 0;
const sampling = cleanUp.use(setInterval(() => (peak = Math.max(peak, megabytes())), 500));
await time(`a PDF of ${values.pages} pages until it answers`, async () => {
  await client.waitForIngestion(await client.ingestDocument({ key: 'manual', file }));
  await client.ask({ question });
});
sampling.close();
figures['peak meanwhile, MB'] = peak;
for (let turn = 0; turn < 200; turn++) await client.ask({ question: `What do I check after ${turn} hours?` });
figures['after 200 questions, MB'] = megabytes();

await time('answergraph --help', () => answergraph(['--help']), 3);
await time('answergraph ask --url', () => answergraph(['ask', question, '--url', client.url, '--key', key]), 3);
await time('answergraph ask --data', () => answergraph(['ask', question, '--data', data]), 3);
const backup = join(data, 'backup');
await time('backup', () => answergraph(['backup', backup, '--data', data]));
await time('restore', () => answergraph(['restore', backup, '--data', temporaryFolder(cleanUp)]));
figures['the backup, MB'] = statSync(backup).size / 1e6;

console.table(Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))])));
