import { randomInt } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@answergraph/client';
import { Agent, request } from 'undici';
import { answergraph, Server, temporaryFolder, type Env } from '../support/processes.ts';
import { containerOf, portOf, type Manifests } from './manifests.ts';
import { repository } from './tools.ts';

export interface Pod {
  readonly name: string;
  readonly workload: any;
  readonly address: string;
  readonly folder: string;
  readonly server: Server;
  isReady: boolean;
}

export interface ClusterOptions {
  readonly databaseUrl: string;
  /** The folders that stand for Secrets that are mounted. */
  readonly mountedSecrets?: Record<string, string>;
  readonly env?: Env;
}

const imageEnv: Env = Object.fromEntries(
  /^ENV (.*)/m
    .exec(readFileSync(join(repository, 'Dockerfile'), 'utf8'))![1]!
    .split(' ')
    .map((setting) => setting.split('=')),
);

/**
 * Runs the manifests' pods as processes, with their arguments, settings, ports and probes. Each has a loopback address
 * of its own, and can resolve only the Services that the NetworkPolicies let it reach.
 */
export class LocalCluster {
  readonly pods: Pod[] = [];
  readonly #manifests: Manifests;
  readonly #options: ClusterOptions;
  readonly #cleanUp: AsyncDisposableStack;
  readonly #network = `127.${randomInt(1, 255)}.${randomInt(256)}`;
  readonly #secret: Record<string, string>;
  /** Like the kubelet, it checks no certificate. */
  readonly #prober = new Agent({ connect: { rejectUnauthorized: false } });
  #models = '';

  private constructor(manifests: Manifests, options: ClusterOptions, cleanUp: AsyncDisposableStack) {
    this.#manifests = manifests;
    this.#options = options;
    this.#cleanUp = cleanUp;
    this.#secret = {
      DATABASE_URL: options.databaseUrl,
      ANSWERGRAPH_SIGNING_SECRET: crypto.randomUUID(),
      ANSWERGRAPH_OPERATOR_KEY: crypto.randomUUID(),
    };
    cleanUp.defer(() => this.#prober.destroy());
  }

  /** One pod of each service, all started at once. */
  static async start(manifests: Manifests, options: ClusterOptions, cleanUp: AsyncDisposableStack) {
    const cluster = new LocalCluster(manifests, options, cleanUp);
    cluster.#models = JSON.parse(await answergraph(['models', 'pull', '--json'])).cache;
    await Promise.all(manifests.services.map(({ metadata }) => cluster.addPod(metadata.name)));
    return cluster;
  }

  /** Where the Ingress leads. */
  get url(): string {
    const { name, port } = this.#manifests.get('Ingress', 'gateway').spec.rules[0].http.paths[0].backend.service;
    const { selector, ports } = this.#manifests.get('Service', name).spec;
    const [pod] = this.#readyPods(selector);
    return `http://${pod!.address}:${portOf(pod!.workload, ports.find(({ name }: any) => name === port.name).targetPort)}`;
  }

  get operator(): Client {
    return new Client({ url: this.url, key: this.#secret.ANSWERGRAPH_OPERATOR_KEY! });
  }

  async createStore(name: string): Promise<{ id: string; key: string }> {
    const query = 'mutation ($name: String!) { createStore(name: $name) { store { id } secret } }';
    const { createStore } = await this.operator.request<any>(query, { name });
    return { id: createStore.store.id, key: createStore.secret };
  }

  /** Settles once the pod is ready and its Services name it. */
  async addPod(name: string): Promise<Pod> {
    const workload = this.#manifests.get('Deployment', name);
    const [address, folder] = [`${this.#network}.${this.pods.length + 1}`, temporaryFolder(this.#cleanUp)];
    const { args, startupProbe, livenessProbe, readinessProbe } = containerOf(workload);
    const server = this.#cleanUp.use(new Server(args, this.#envOf(workload, address, folder)));
    const pod = { name, workload, address, folder, server, isReady: false };
    this.pods.push(pod);
    this.#publishNames();
    await server.url;
    for (const { httpGet } of [startupProbe, livenessProbe, readinessProbe]) {
      while ((await this.get(pod, httpGet)).status !== 200) await sleep(200);
    }
    pod.isReady = true;
    this.#publishNames();
    return pod;
  }

  /** Gives its exit code, which is null if it outlasted the grace period. */
  async deletePod(pod: Pod): Promise<number | null> {
    pod.isReady = false;
    this.#publishNames();
    const graceMillis = pod.workload.spec.template.spec.terminationGracePeriodSeconds * 1000;
    using _kill = setTimeout(() => pod.server.child.kill('SIGKILL'), graceMillis);
    return await pod.server.stop();
  }

  async metricsOf(pod: Pod): Promise<string> {
    const [{ port }] = this.#manifests.get('PodMonitor', 'answergraph').spec.podMetricsEndpoints;
    return (await this.get(pod, { port, path: '/metrics' })).text;
  }

  async get(pod: Pod, { port, path, scheme = 'HTTP' }: { port: string; path: string; scheme?: string }) {
    const url = `${scheme}://${pod.address}:${portOf(pod.workload, port)}${path}`;
    const { statusCode, body } = await request(url, { dispatcher: this.#prober });
    return { status: statusCode, text: await body.text() };
  }

  #envOf(workload: any, address: string, folder: string): Env {
    const mounts: Record<string, string> = { models: this.#models };
    for (const { name, mountPath } of containerOf(workload).volumeMounts) {
      const { secret } = workload.spec.template.spec.volumes.find((volume: any) => volume.name === name);
      const source = secret ? this.#options.mountedSecrets![secret.secretName]! : join(folder, name);
      mkdirSync(source, { recursive: true });
      mounts[mountPath.slice(1)] = source;
    }
    const onThisMachine = (value = '') =>
      value.replace(/^\/(\w+)/, (path, top) => {
        if (mounts[top]) return mounts[top];
        throw new Error(`Nothing is mounted at ${path}.`);
      });
    const env = { ...imageEnv, TMPDIR: '/tmp', ...this.#manifests.envOf(workload, this.#secret) };
    return {
      ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, onThisMachine(value)])),
      ANSWERGRAPH_HOST: address,
      NODE_OPTIONS: `--import=${new URL('./cluster-dns.ts', import.meta.url).href}`,
      CLUSTER_DNS_FILE: join(folder, 'dns.json'),
      ...this.#options.env,
    };
  }

  #publishNames(): void {
    for (const { workload, folder } of this.pods) {
      const names = this.#manifests.all('Service').map(({ metadata, spec }) => {
        const addresses = this.#readyPods(spec.selector)
          .filter((pod) => this.#manifests.allows(workload, pod.workload, spec.ports[0].port))
          .map(({ address }) => address);
        // A Service that is not headless has one address, which keeps a connection on one pod.
        return [metadata.name, spec.clusterIP === 'None' ? addresses : addresses.slice(0, 1)];
      });
      writeFileSync(join(folder, 'dns.draft'), JSON.stringify(Object.fromEntries(names)));
      renameSync(join(folder, 'dns.draft'), join(folder, 'dns.json'));
    }
  }

  #readyPods(selector: Record<string, string>): Pod[] {
    const workloads = this.#manifests.workloadsMatching(selector);
    return this.pods.filter(({ isReady, workload }) => isReady && workloads.includes(workload));
  }
}
