// A peer for bench/models/main.ts. Give it a folder in which @huggingface/transformers is installed.
//   node transformers-js-peer.ts FOLDER [--unsorted] WORK
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

interface Transformers {
  pipeline(
    this: void,
    task: string,
    model: string,
    options: object,
  ): Promise<(texts: string[], options: object) => Promise<unknown>>;
}

process.env.ORT_DISABLE_TELEMETRY = '1';
const { values, positionals } = parseArgs({ allowPositionals: true, options: { unsorted: { type: 'boolean' } } });
const [folder = '.', work = ''] = positionals;
const { pipeline } = createRequire(resolve(folder, 'package.json'))('@huggingface/transformers') as Transformers;
const { texts } = JSON.parse(readFileSync(work, 'utf8')) as { texts: string[] };
const extract = await pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2', { dtype: 'q8' });

// Sorted by length and in the best of three sizes of batch, to spare it padding; or as they come, 32 at a time.
const ordered = values.unsorted ? texts : texts.toSorted((a, b) => a.length - b.length);
await extract(ordered.slice(0, 8), {});
let embed = 0;
for (const size of values.unsorted ? [32] : [1, 8, 32]) {
  const start = performance.now();
  for (let at = 0; at < ordered.length; at += size)
    await extract(ordered.slice(at, at + size), { pooling: 'mean', normalize: true });
  embed = Math.max(embed, (ordered.length * 1_000) / (performance.now() - start));
}
console.log(JSON.stringify({ embed }));
