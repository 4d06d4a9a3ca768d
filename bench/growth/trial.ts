import { randomUUID } from 'node:crypto';
import { Client } from '@answergraph/client';
import { temporaryFolder, type Env } from '@answergraph/e2e/processes';
import { startServers, startSystem } from '../start-system.ts';
import { Meter } from './meter.ts';

export interface Scenario {
  readonly usualSize: number;
  readonly unit: string;
  run(this: void, trial: Trial, size: number): Promise<void>;
}

/** A store on a server of its own. */
export interface Trial {
  readonly meter: Meter;
  readonly data: string;
  readonly env: Env;
  client: Client;
  stop(): Promise<void>;
  /** Gives the next job a process that holds none of the last one's memory. */
  restart(): Promise<void>;
}

export const operatorKey = randomUUID();

export async function startTrial(cleanUp: AsyncDisposableStack, databaseUrl: string | undefined): Promise<Trial> {
  const data = temporaryFolder(cleanUp);
  const env = { DATABASE_URL: databaseUrl, ANSWERGRAPH_OPERATOR_KEY: operatorKey };
  let running = new AsyncDisposableStack();
  const stop = (): Promise<void> => running.disposeAsync();
  cleanUp.defer(stop);
  const { client, key } = await startSystem(running, 'one process', env, data);
  const trial: Trial = {
    meter: new Meter(),
    data,
    env,
    client,
    stop,
    async restart() {
      await stop();
      running = new AsyncDisposableStack();
      const { url } = await startServers(running, 'one process', env, data);
      trial.client = new Client({ url, key, retries: 0 });
    },
  };
  return trial;
}
