import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@answergraph/client';
import { answergraph } from '@answergraph/e2e/processes';
import { operatorKey, type Trial } from './trial.ts';

/** The backup and the restore run with the server stopped, so that their memory is their own. */
export async function backUpAndDelete(trial: Trial): Promise<void> {
  const { meter, data, env } = trial;
  const backup = join(data, 'backup');
  await trial.stop();
  await meter.job('backup', () => answergraph(['backup', backup, '--data', data], env));
  await meter.job('restore', () => answergraph(['restore', backup, '--data', join(data, 'restored')]));
  await trial.restart();
  await meter.job('delete the store', () => deleteStore(trial.client));
}

async function deleteStore(client: Client): Promise<void> {
  const { id } = (await client.request<{ store: { id: string } }>('{ store { id } }')).store;
  const operator = new Client({ url: client.url, key: operatorKey });
  await operator.request('mutation ($id: ID!) { deleteStore(id: $id) { userErrors { code message } } }', { id });
  const listed = () => operator.request<{ stores: { nodes: { id: string }[] } }>('{ stores { nodes { id } } }');
  while ((await listed()).stores.nodes.some((store) => store.id === id)) await setTimeout(20);
}
