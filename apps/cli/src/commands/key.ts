import { present, type Client } from '@answergraph/client';
import { roles, type KeyRole } from '@answergraph/service/caller';
import { Fault } from '@answergraph/service/fault';
import { Command, Option } from 'commander';
import {
  CreateKeyDocument,
  ListKeysDocument,
  RevokeKeyDocument,
  RotateKeyDocument,
  type ListKeysQuery,
} from '../generated/operations.ts';
import { print, type OutputOptions } from '../output.ts';
import { remoteClient, withStore, type StoreOptions } from '../system/open-store.ts';
import { storeCommand, wholeNumber } from './options.ts';

type KeyOptions = StoreOptions & OutputOptions;
type Key = NonNullable<NonNullable<ListKeysQuery['store']>['keys']>['nodes'][number];

export function keyCommand(): Command {
  const create = storeCommand(
    'create',
    'make a key, and in a data folder its store if that is new; prints only the key',
    'answergraph key create --data ./shop --store my-shop --role admin',
  )
    .addOption(
      new Option('--role <role>', 'what the key may do')
        .choices(roles.map((role) => role.toLowerCase()))
        .makeOptionMandatory(),
    )
    .option('--name <text>', 'what the key is for')
    .action(async (options: KeyOptions & { role: string; name?: string }) => {
      const secret = await createKey(options, options.role.toUpperCase() as KeyRole, options.name);
      print(options, { secret }, [secret]);
    });

  const list = storeCommand('list', 'list the keys that work', 'answergraph key list').action(
    async (options: KeyOptions) => {
      const keys = await withStore(options, {}, (client) => Array.fromAsync(keysOf(client)));
      print(options, keys, keys.map(describe));
    },
  );

  const rotate = storeCommand(
    'rotate',
    'replace a key; prints only the new one',
    'answergraph key rotate ID --grace 600',
  )
    .argument('<id>', 'from `key list`')
    .option('--grace <seconds>', 'how long the old key goes on working (default: an hour)', wholeNumber)
    .action(async (id: string, options: KeyOptions & { grace?: number }) => {
      const variables = { id, graceSeconds: options.grace };
      const { rotateKey } = await withStore(options, {}, (client) => client.request(RotateKeyDocument, variables));
      print(options, { secret: rotateKey?.secret }, [rotateKey?.secret]);
    });

  const revoke = storeCommand('revoke', 'end a key', 'answergraph key revoke ID')
    .argument('<id>', 'from `key list`')
    .action(async (id: string, options: KeyOptions) => {
      await withStore(options, {}, (client) => client.request(RevokeKeyDocument, { id }));
      print(options, { revoked: id }, ['Revoked.']);
    });

  return new Command('key')
    .description('manage keys')
    .addCommand(create)
    .addCommand(list)
    .addCommand(rotate)
    .addCommand(revoke);
}

async function createKey(options: StoreOptions, role: KeyRole, name: string | undefined): Promise<string> {
  const remote = remoteClient(options);
  if (remote) return present((await remote.request(CreateKeyDocument, { input: { role, name } })).createKey?.secret);
  const { Runtime } = await import('@answergraph/service');
  const { KeyIssuer } = await import('@answergraph/gateway/key-issuer');
  await using runtime = new Runtime(options.data, process.env);
  const issuer = await KeyIssuer.open(runtime.hostOf('gateway'));
  const store = options.store ?? (await issuer.find(undefined));
  if (store === undefined) throw new Fault('INVALID_INPUT', 'Name the new store with --store.');
  return await issuer.issue(store, role, name);
}

async function* keysOf(client: Client): AsyncGenerator<Key> {
  const page: { after?: string | null } = {};
  for (;;) {
    const { store } = await client.request(ListKeysDocument, page);
    const { nodes, pageInfo } = present(store?.keys);
    yield* nodes;
    if (!pageInfo.hasNextPage) return;
    page.after = pageInfo.endCursor;
  }
}

function describe({ id, role, hint, name, expiresAt }: Key): string {
  return [id, role.toLowerCase().padEnd(10), `…${hint}`, name, expiresAt && `(ends ${expiresAt})`]
    .filter(Boolean)
    .join('  ');
}
