import { serviceNames, type ServiceName } from '@answergraph/service/names';
import { Argument, Command } from 'commander';

import { startOne, startAll } from '../system/start.ts';
import { stopSignal } from '../system/stop-signal.ts';
import { dataOption, defaultPort, hostOption, portOption } from './options.ts';

interface ServeOptions {
  readonly data: string;
  readonly host: string;
  readonly port?: number;
  readonly grpcPort: number;
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the API from one process, or run one service')
    .addArgument(new Argument('[service]', 'the service to run; all when left out').choices(serviceNames))
    .addOption(dataOption())
    .addOption(hostOption())
    .addOption(
      portOption('--port <n>', `the HTTP port; 0 takes a free one (default: ${defaultPort} for the API, else 0)`).env(
        'ANSWERGRAPH_PORT',
      ),
    )
    .addOption(
      portOption('--grpc-port <n>', 'the gRPC port of a single service').env('ANSWERGRAPH_GRPC_PORT').default(0),
    )
    .addHelpText('after', '\nExample:\n  answergraph serve --data ./shop --port 4000')
    .action(async (service: ServiceName | undefined, { data, host, port, grpcPort }: ServeOptions) => {
      const stopped = stopSignal();
      const { Runtime, startTelemetry } = await import('@answergraph/service');
      await using runtime = new Runtime(data, process.env);
      await startTelemetry(runtime, service ? `answergraph-${service}` : 'answergraph', host);
      const http = { host, port: port ?? (service && service !== 'gateway' ? 0 : defaultPort) };
      const url = await (service
        ? startOne(runtime, service, http, { host, port: grpcPort })
        : startAll(runtime, http));
      // For the commands that are run on this data folder meanwhile.
      if (!service || service === 'gateway') runtime.directory.publish('gateway', { url });
      runtime.log.info({ service: service ?? 'gateway', url }, 'listening');
      runtime.log.info({ signal: await stopped }, 'stopping');
    });
}
