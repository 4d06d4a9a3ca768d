import { Client } from '@answergraph/client';

import { Command } from 'commander';
import { loadExampleShop } from '../example-shop.ts';
import { startAll } from '../system/start.ts';
import { stopSignal } from '../system/stop-signal.ts';
import { waitUntilReady } from '../system/wait-until-ready.ts';
import { dataOption, defaultPort, hostOption, portOption } from './options.ts';

export function demoCommand(): Command {
  return new Command('demo')
    .description('serve the API with a small example shop, and print a key and a request to try')
    .addOption(dataOption())
    .addOption(hostOption())
    .addOption(portOption('--port <n>', 'the HTTP port').env('ANSWERGRAPH_PORT').default(defaultPort))
    .addHelpText('after', '\nExample:\n  answergraph demo --data ./trial --port 4100')
    .action(async ({ data, host, port }: { data: string; host: string; port: number }) => {
      const stopped = stopSignal();
      const { Runtime } = await import('@answergraph/service');
      await using runtime = new Runtime(data, { ANSWERGRAPH_LOG_LEVEL: 'warn', ...process.env });
      const url = await startAll(runtime, { host, port });
      runtime.directory.publish('gateway', { url });
      const welcome = async (): Promise<void> => {
        await waitUntilReady(url, (reason) => console.error(reason));
        const { KeyIssuer } = await import('@answergraph/gateway/key-issuer');
        const issuer = await KeyIssuer.open(runtime.hostOf('gateway'));
        const key = await issuer.issue('example-shop', 'ADMIN', 'Printed at the start');
        await loadExampleShop(new Client({ url, key }), data);
        console.log(welcomeText(url, key));
      };
      await Promise.race([welcome(), stopped]);
      await stopped;
    });
}

function welcomeText(url: string, key: string): string {
  const curl = (query: string): string =>
    `  curl ${url}/graphql \\\n    -H 'Authorization: Bearer ${key}' \\\n    -H 'Content-Type: application/json' \\\n    -d '${JSON.stringify({ query })}'`;
  return `
Answergraph is ready, with an example shop.

  Console           ${url}/#key=${key}
  API and GraphiQL  ${url}/graphql
  Admin key         ${key}

Ask the manuals:

${curl('{ ask(input: {question: "How do I descale the kettle?", first: 1}) { answers { text confidence citation { headings } } } }')}

Ask whether a product fits:

${curl('{ compatibility(input: {sku: "ROOF-BARS-120", question: "Will these fit my 2018 Honda Civic?"}) { verdict reply } }')}

Stop with Ctrl+C.`;
}
