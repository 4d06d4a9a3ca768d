// The median time of one call of each main feature, through each interface that offers it: node bench/interfaces/main.ts
// The services run apart, as only then do they offer gRPC to others. The store is the example shop.
import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { ingestManuals, median } from '@answergraph/cli';
import { startSystem } from '../start-system.ts';
import { throughCommandLine } from './command-line.ts';
import { throughConsole } from './console.ts';
import { callsFor, type Feature, type Timers } from './features.ts';
import { throughGraphql } from './graphql.ts';
import { throughGrpc } from './grpc.ts';

const [warmUps, turns] = [5, 15];
const shop = join(import.meta.dirname, '../../examples/shop');

await using cleanUp = new AsyncDisposableStack();
const system = await startSystem(cleanUp, 'separate services');
const { client } = system;
await ingestManuals(
  client,
  ['kettle.md', 'returns.md', 'roof-bars.md'].map((key) => ({ key, path: join(shop, 'manuals', key) })),
);
const file = new File([await openAsBlob(join(shop, 'compatibility-list.csv'))], 'list.csv');
await client.waitForImport(await client.ingestCompatibilityList({ key: 'list', file }));

const interfaces: Record<string, Timers> = {
  GraphQL: throughGraphql(system),
  gRPC: await throughGrpc(system, cleanUp),
  'command line': throughCommandLine(system),
  console: await throughConsole(system, cleanUp),
};

const table: Record<string, Record<string, number>> = {};
const calls = callsFor('ROOF-BARS-120');
for (const feature of ['ask', 'compatibility', 'learn', 'analyse', 'embed'] satisfies Feature[]) {
  const millis: Record<string, number[]> = {};
  // The interfaces take turns, so that none has the warmer services.
  for (let turn = 0; turn < warmUps + turns; turn++) {
    for (const [name, { [feature]: time }] of Object.entries(interfaces))
      if (time) (millis[name] ??= []).push(await time(calls.next().value));
  }
  table[feature] = Object.fromEntries(
    Object.entries(millis).map(([name, all]) => [`${name}, ms`, Number(median(all.slice(warmUps)).toPrecision(2))]),
  );
}
console.table(table);
