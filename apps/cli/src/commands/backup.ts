import type { Migrations } from '@answergraph/database';
import { Runtime, type ServiceName } from '@answergraph/service';
import { Command } from 'commander';
import { dataOption } from './options.ts';

/** The gateway comes last, so that no key works before the rest of a restore is committed. */
const owners: readonly (readonly [ServiceName, () => Promise<{ migrations: Migrations }>])[] = [
  ['nlu', () => import('@answergraph/nlu/tables')],
  ['document-qa', () => import('@answergraph/document-qa/tables')],
  ['compatibility-kg', () => import('@answergraph/compatibility-kg/tables')],
  ['gateway', () => import('@answergraph/gateway/tables')],
];

export function backupCommand(): Command {
  return new Command('backup')
    .description('write all stores to one file, as of one moment; works beside a running server')
    .argument('<file>', 'the backup to write')
    .addOption(dataOption())
    .addHelpText('after', '\nExample:\n  answergraph backup --data ./shop shop.backup')
    .action(async (file: string, { data }: { data: string }) => {
      const { writeBackup } = await import('@answergraph/database/backup');
      await using runtime = new Runtime(data, process.env);
      const rows = await writeBackup(
        owners.map(([service]) => runtime.hostOf(service)),
        file,
      );
      console.log(`Wrote ${rows} rows to ${file}.`);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty data folder, or the empty PostgreSQL of DATABASE_URL, from a backup of either')
    .argument('<file>', 'the backup to read')
    .addOption(dataOption())
    .addHelpText('after', '\nExample:\n  DATABASE_URL=postgres://localhost/shop answergraph restore shop.backup')
    .action(async (file: string, { data }: { data: string }) => {
      const { restoreBackup } = await import('@answergraph/database/backup');
      await using runtime = new Runtime(data, process.env);
      const targets = await Promise.all(
        owners.map(async ([service, load]) => ({
          host: runtime.hostOf(service),
          migrations: (await load()).migrations,
        })),
      );
      console.log(`Restored ${await restoreBackup(targets, file)} rows from ${file}.`);
    });
}
