import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@answergraph/client';
import { serviceNames } from '@answergraph/service';
import { createKey, freePort, Server, type Env } from '../support/processes.ts';

/** A process that is started again whenever it ends, as an orchestrator would. */
class Replica {
  readonly url: string;
  readonly name: string;
  /** What a balancer that polls /readyz believes. */
  isInRotation = false;
  server: Server;
  /** The end of the log, each time that the process failed by itself. */
  readonly crashes: string[] = [];
  readonly #stopping = new AbortController();
  readonly #watchers: Promise<void>[];

  constructor(name: string, port: number, args: string[], env: Env) {
    this.name = name;
    this.url = `http://127.0.0.1:${port}`;
    const start = () => new Server([...args, '--port', String(port)], env);
    this.server = start();
    this.#watchers = [
      this.#repeat(async () => {
        if (await this.server.exited) this.crashes.push(`${name}: ${this.server.log.slice(-20).join('\n')}`);
        await sleep(200);
        if (!this.#stopping.signal.aborted) this.server = start();
      }),
      this.#repeat(async () => {
        this.isInRotation = await this.isReady();
        await sleep(250);
      }),
    ];
  }

  isReady(): Promise<boolean> {
    return fetch(`${this.url}/readyz`).then(
      (response) => response.text().then(() => response.ok),
      () => false,
    );
  }

  async untilReady(): Promise<void> {
    while (!(await this.isReady())) await sleep(100);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    await this.server.stop('SIGKILL');
    await Promise.all(this.#watchers);
  }

  async #repeat(step: () => Promise<void>): Promise<void> {
    while (!this.#stopping.signal.aborted) await step();
  }
}

export interface Cluster {
  readonly replicas: readonly Replica[];
  /** Of the gateways in rotation, the next one each time. */
  client(this: void): Client;
}

const commonEnv = { ANSWERGRAPH_LOG_LEVEL: 'warn', ANSWERGRAPH_MODEL_PROCESSES: '1' };

export async function startOneProcess(data: string, cleanUp: AsyncDisposableStack): Promise<Cluster> {
  const replica = cleanUp.use(new Replica('gateway', await freePort(), ['serve', '--data', data], commonEnv));
  return clusterOf([replica], await createKey(data, 'shop', 'admin'));
}

/** Two of each service, started together on an empty database, and knowing each other only by their settings. */
export async function startReplicas(
  data: string,
  databaseUrl: string,
  cleanUp: AsyncDisposableStack,
): Promise<Cluster> {
  const env: Env = {
    ...commonEnv,
    DATABASE_URL: databaseUrl,
    ANSWERGRAPH_SIGNING_SECRET: 'a secret that every replica is given',
    ANSWERGRAPH_DRAIN_SECONDS: '3',
  };
  const plans = [];
  for (const name of serviceNames) {
    const pair = [
      { name, http: await freePort(), grpc: await freePort() },
      { name, http: await freePort(), grpc: await freePort() },
    ];
    const variable = `ANSWERGRAPH_${name.replace('-', '_').toUpperCase()}`;
    env[`${variable}_URL`] = pair.map(({ http }) => `http://127.0.0.1:${http}`).join();
    env[`${variable}_GRPC`] = `ipv4:${pair.map(({ grpc }) => `127.0.0.1:${grpc}`).join()}`;
    plans.push(...pair);
  }
  const replicas = plans.map(({ name, http, grpc }) =>
    cleanUp.use(new Replica(name, http, ['serve', name, '--data', data, '--grpc-port', String(grpc)], env)),
  );
  return clusterOf(replicas, await createKey(data, 'shop', 'admin', env));
}

async function clusterOf(replicas: Replica[], key: string): Promise<Cluster> {
  for (const replica of replicas) await replica.untilReady();
  const gateways = replicas.filter(({ name }) => name === 'gateway');
  let turn = 0;
  return {
    replicas,
    client() {
      const inRotation = gateways.filter((gateway) => gateway.isInRotation);
      const candidates = inRotation.length > 0 ? inRotation : gateways;
      return new Client({ url: candidates[turn++ % candidates.length]!.url, key, retries: 0 });
    },
  };
}
