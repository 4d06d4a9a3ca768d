import { roles, Runtime, type KeyRole } from '@answergraph/service';
import { Command, Option } from 'commander';
import { dataOption } from './options.ts';

export function keyCommand(): Command {
  const create = new Command('create')
    .description('make a key, and its store if that is new; prints only the key')
    .addOption(dataOption())
    .requiredOption('--store <name>', 'the store that the key acts for')
    .addOption(
      new Option('--role <role>', 'what the key may do')
        .choices(roles.map((role) => role.toLowerCase()))
        .makeOptionMandatory(),
    )
    .addHelpText('after', '\nExample:\n  answergraph key create --data ./shop --store my-shop --role admin')
    .action(async ({ data, store, role }: { data: string; store: string; role: string }) => {
      const { keyIssuer } = await import('@answergraph/gateway/key-issuer');
      await using runtime = new Runtime(data, process.env);
      const issueKey = await keyIssuer(runtime.hostOf('gateway'));
      console.log(await issueKey(store, role.toUpperCase() as KeyRole));
    });
  return new Command('key').description('manage keys').addCommand(create);
}
