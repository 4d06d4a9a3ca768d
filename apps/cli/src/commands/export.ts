import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { present } from '@answergraph/client';
import { Fault } from '@answergraph/service/fault';
import { Argument, type Command } from 'commander';
import { counted, print, type OutputOptions } from '../output.ts';
import { withStore, type StoreOptions } from '../system/open-store.ts';
import { storeCommand } from './options.ts';

const paths = {
  facts: '/fitment/facts.csv',
  turtle: '/fitment/graph.ttl',
  'n-triples': '/fitment/graph.nt',
  ontology: '/fitment/ontology.ttl',
  ratings: '/manuals/ratings',
};

interface ExportOptions extends StoreOptions, OutputOptions {
  readonly list?: string;
}

export function exportCommand(): Command {
  return storeCommand(
    'export',
    'write the facts as CSV, the fitment graph as RDF, or the ratings as JSON Lines',
    'answergraph export facts facts.csv',
    'answergraph export turtle > graph.ttl',
  )
    .addArgument(new Argument('<what>', 'what to export').choices(Object.keys(paths)))
    .argument('[file]', 'where to write it (default: standard output)')
    .option('--list <key>', 'with facts: only those of this list')
    .action(async (what: keyof typeof paths, file: string | undefined, options: ExportOptions) => {
      const { list } = options;
      if (list !== undefined && what !== 'facts') throw new Fault('INVALID_INPUT', '--list goes with facts only.');
      await withStore(options, {}, async (client) => {
        const query = list === undefined ? '' : `?list=${encodeURIComponent(list)}`;
        const body = present((await client.download(paths[what] + query)).body);
        await (file === undefined ? pipeline(body, process.stdout, { end: false }) : writeWhole(body, file));
      });
      if (file === undefined) return;
      const { size: bytes } = await stat(file);
      print(options, { file, bytes }, [`Wrote ${counted(bytes, 'byte')} to ${file}.`]);
    });
}

/** An export that breaks off must not pass for a whole one, nor replace one. */
async function writeWhole(body: AsyncIterable<Uint8Array>, file: string): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(body, createWriteStream(draft, { flush: true }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
