import type { Migrations } from '@answergraph/database';
import type { ServiceName } from '@answergraph/service';
import type { Command } from 'commander';
import { counted, print, type OutputOptions } from '../output.ts';
import { command, dataOption } from './options.ts';

/** The gateway comes last, so that no key works before the rest of a restore is committed. */
const owners: readonly (readonly [ServiceName, () => Promise<{ migrations: Migrations }>])[] = [
  ['nlu', () => import('@answergraph/nlu/tables')],
  ['document-qa', () => import('@answergraph/document-qa/tables')],
  ['compatibility-kg', () => import('@answergraph/compatibility-kg/tables')],
  ['desk', () => import('@answergraph/desk/tables')],
  ['gateway', () => import('@answergraph/gateway/tables')],
];

export function backupCommand(): Command {
  return command(
    'backup',
    'write all stores to one file, as of one moment; works beside a running server',
    'answergraph backup --data ./shop shop.backup',
  )
    .argument('<file>', 'the backup to write')
    .addOption(dataOption())
    .action(async (file: string, options: OutputOptions & { data: string }) => {
      const { Runtime } = await import('@answergraph/service');
      const { writeBackup } = await import('@answergraph/database/backup');
      await using runtime = new Runtime(options.data, process.env);
      const rows = await writeBackup(
        owners.map(([service]) => runtime.hostOf(service)),
        file,
      );
      print(options, { file, rows }, [`Wrote ${counted(rows, 'row')} to ${file}.`]);
    });
}

export function restoreCommand(): Command {
  return command(
    'restore',
    'fill an empty data folder, or the empty PostgreSQL of DATABASE_URL, from a backup of either',
    'DATABASE_URL=postgres://localhost/shop answergraph restore shop.backup',
  )
    .argument('<file>', 'the backup to read')
    .addOption(dataOption())
    .action(async (file: string, options: OutputOptions & { data: string }) => {
      const { Runtime } = await import('@answergraph/service');
      const { restoreBackup } = await import('@answergraph/database/backup');
      await using runtime = new Runtime(options.data, process.env);
      const targets = await Promise.all(
        owners.map(async ([service, load]) => ({
          host: runtime.hostOf(service),
          migrations: (await load()).migrations,
        })),
      );
      const rows = await restoreBackup(targets, file);
      print(options, { file, rows }, [`Restored ${counted(rows, 'row')} from ${file}.`]);
    });
}
