import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { formatOf } from '@answergraph/document-qa/formats';
import { Fault } from '@answergraph/service/fault';
import type { Command } from 'commander';
import { filesIn } from '../files.ts';
import { ingestEach, type ManualFile, type ManualOutcome } from '../ingest-manuals.ts';
import { counted, exitCodes, percent, plain, print, showProgress, type OutputOptions } from '../output.ts';
import { withStore, type StoreOptions } from '../system/open-store.ts';
import { repeated, storeCommand } from './options.ts';

interface IngestOptions extends StoreOptions, OutputOptions {
  readonly sku?: string[];
  readonly general?: boolean;
  readonly prefix: string;
  readonly force?: boolean;
}

export function ingestCommand(): Command {
  return storeCommand(
    'ingest',
    'add or replace manuals, skipping the unchanged',
    'answergraph ingest kettle.pdf --sku KETTLE-17',
    'answergraph ingest ./manuals',
  )
    .argument('<paths...>', "files and folders; a manual's key is its file name, or its path within the folder")
    .option('--sku <sku>', 'link the manuals to this product; may be repeated', repeated)
    .option('--general', 'the manuals hold for every product')
    .option('--prefix <text>', 'put before each key', '')
    .option('--force', 'also send the unchanged')
    .action(async (paths: string[], options: IngestOptions) => {
      const { sku: skus, general, prefix, force } = options;
      const files = findManuals(paths).map(({ key, path }) => ({ key: prefix + key, path, skus, general }));
      let done = 0;
      const outcomes = await withStore(options, { adds: true, models: true }, (client) =>
        ingestEach(client, files, {
          force,
          onProgress: ({ key }, progress) =>
            progress > 0 && showProgress(`[${done}/${files.length}] ${percent(progress)} ${key}`),
          onOutcome(outcome) {
            done++;
            showProgress('');
            console.error(plain(describe(outcome)));
          },
        }),
      );
      const { ingested = [], unchanged = [], failed = [] } = Object.groupBy(outcomes, ({ outcome }) => outcome);
      print(options, outcomes, [
        `${counted(ingested.length, 'manual')} ingested, ${unchanged.length} unchanged, ${failed.length} failed.`,
      ]);
      if (failed.length > 0) process.exitCode = exitCodes.failed;
    });
}

function findManuals(paths: readonly string[]): ManualFile[] {
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory() ? manualsIn(path) : { key: basename(path), path },
  );
  if (files.length === 0)
    throw new Fault('INVALID_INPUT', `There is no manual of a supported type in ${paths.join(', ')}.`);
  for (const [key, [first, second]] of Map.groupBy(files, (file) => file.key)) {
    if (!first || !second) continue;
    const message = `${first.path} and ${second.path} would both have the key "${key}". Name the folder that holds both.`;
    throw new Fault('INVALID_INPUT', message);
  }
  return files;
}

function manualsIn(folder: string): ManualFile[] {
  const files = filesIn(folder);
  for (const { key } of files) if (!formatOf(key)) console.error(plain(`${key}: passed over, not a type of manual`));
  return files.filter(({ key }) => formatOf(key));
}

function describe(result: ManualOutcome): string {
  if (result.outcome === 'unchanged') return `${result.key}: unchanged`;
  if (result.outcome === 'failed') return `${result.key}: failed: ${result.message} (${result.code})`;
  return [`${result.key}: version ${result.version}`, ...result.warnings.map((warning) => `  ${warning}`)].join('\n');
}
