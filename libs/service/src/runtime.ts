import { mkdirSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Admission } from './admission.ts';
import { callerHeader, CallerSigner, secretOfDataFolder } from './caller-signer.ts';
import { Directory } from './directory.ts';
import { Fault, toFault } from './fault.ts';
import { serveSubgraph } from './graphql/subgraph-routes.ts';
import { Subgraph } from './graphql/subgraph.ts';
import { serveRoute, type Route } from './http/route.ts';
import { HttpServer, type HttpHandler } from './http/server.ts';
import { createLog, type Log } from './log.ts';
import { RpcPeer } from './rpc/client.ts';
import { RpcServer, type RpcBinding } from './rpc/server.ts';
import { serviceNames, type Host, type Service, type ServiceName } from './service.ts';
import { readCommonSettings, type Environment } from './settings.ts';
import { readTls, type Tls } from './tls.ts';

export interface Listen {
  readonly host: string;
  /** 0 takes a free port. */
  readonly port: number;
}

export interface RunningService<Started extends Service = Service> {
  readonly name: ServiceName;
  readonly service: Started;
  readonly subgraph: Subgraph;
  readonly routes: readonly Route[];
  readonly grpcPort: number;
  notReady(this: void): Promise<Fault | undefined>;
}

/** How long calls under way may take to end when a port closes. */
const graceMillis = 10_000;
const healthCheckMillis = 1_000;
const loadingMillis = 20_000;

/** Runs one or more services in this process, and stops what it started in the reverse order. */
export class Runtime implements AsyncDisposable {
  readonly log: Log;
  readonly env: Environment;
  readonly signer: CallerSigner;
  readonly directory: Directory;
  /** For the ports between services. */
  readonly tls: Tls | undefined;
  readonly #dataDir: string;
  readonly #settings: ReturnType<typeof readCommonSettings>;
  readonly #started = new AsyncDisposableStack();
  readonly #stop = new AbortController();
  /** Aborts as soon as the runtime begins to stop, while its ports still drain. */
  readonly stopping = this.#stop.signal;

  constructor(dataDir: string, env: Environment) {
    const settings = readCommonSettings(env);
    this.env = env;
    this.log = createLog(settings.ANSWERGRAPH_LOG_LEVEL);
    this.#dataDir = resolve(dataDir);
    this.#settings = settings;
    this.tls = readTls(env);
    try {
      mkdirSync(this.#dataDir, { recursive: true, mode: 0o700 });
      this.signer = new CallerSigner(settings.ANSWERGRAPH_SIGNING_SECRET ?? [secretOfDataFolder(this.#dataDir)]);
    } catch (cause) {
      throw new Fault('INVALID_SETTING', `The data folder cannot be used: ${(cause as Error).message}`, { cause });
    }
    this.directory = new Directory(env, this.#dataDir);
    for (const service of serviceNames) {
      this.directory.configured(service, 'url');
      this.directory.configured(service, 'grpc');
    }
  }

  hostOf(service: ServiceName, offered: RpcBinding[] = []): Host {
    const peers = new Map<ServiceName, RpcPeer>();
    this.#started.defer(() => peers.forEach((peer) => peer.close()));
    return {
      service,
      log: this.log.child({ service }),
      env: this.env,
      dataDir: this.#dataDir,
      databaseUrl: this.#settings.DATABASE_URL,
      connect: (name, definition) => {
        const peer = peers.get(name) ?? new RpcPeer(name, this.directory, this.signer, this.tls);
        peers.set(name, peer);
        return peer.clientOf(definition);
      },
      offer: (binding) => void offered.push(binding),
      onStop: (release) => this.#started.defer(release),
    };
  }

  /** Starts a service with its subgraph and gRPC port. Start the services that it calls first, so that they stop last. */
  async start<Started extends Service>(
    name: ServiceName,
    start: (host: Host) => Promise<Started>,
    grpcPortOfItsOwn?: Listen,
  ): Promise<RunningService<Started>> {
    const grpc = grpcPortOfItsOwn ?? { host: '127.0.0.1', port: 0 };
    const offered: RpcBinding[] = [];
    const host = this.hostOf(name, offered);
    const service = await start(host);
    const subgraph = await Subgraph.start(service.subgraph, host);
    host.onStop(() => subgraph.stop());
    const notReady = (): Promise<Fault | undefined> =>
      Promise.try(() => (this.stopping.aborted ? 'The service is stopping.' : service.notReady?.())).then(
        (reason) => (reason ? new Fault('SERVICE_UNAVAILABLE', reason) : undefined),
        (error: unknown) => toFault(error, host.log),
      );

    if (grpcPortOfItsOwn) await untilLoaded(notReady);
    const rpc = new RpcServer([...offered, ...(service.rpc ?? [])], {
      service: name,
      signer: this.signer,
      admission: this.newAdmission(),
      log: host.log,
    });
    const grpcPort = await rpc.listen(authorityOf(grpc), this.tls).catch((cause: unknown) => {
      throw new Fault('INVALID_SETTING', `Cannot listen for gRPC on port ${grpc.port} of ${grpc.host}.`, { cause });
    });
    host.onStop(() => rpc.close(graceMillis));
    this.directory.setLocal(name, { grpc: reachableAt(grpc.host, grpcPort) });

    const reportHealth = async (): Promise<void> => rpc.setServing(!(await notReady()));
    await reportHealth();
    const reporting = setInterval(() => void reportHealth(), healthCheckMillis).unref();
    host.onStop(() => clearInterval(reporting));
    return { name, service, subgraph, routes: service.routes ?? [], grpcPort, notReady };
  }

  /** Opens an HTTP port and gives its URL. */
  async listen(
    at: Listen,
    handle: HttpHandler,
    notReady: () => Promise<Fault | undefined>,
    tls?: Tls,
  ): Promise<string> {
    const server = new HttpServer({ handle, notReady, log: this.log, tls });
    const port = await server.listen(at.host, at.port);
    this.#started.defer(() => server.close(this.#settings.ANSWERGRAPH_DRAIN_SECONDS * 1000, graceMillis));
    return `${tls ? 'https' : 'http'}://${reachableAt(at.host, port)}`;
  }

  /** Opens a service's subgraph and routes to a gateway in another process, and says in the data folder where. */
  async expose({ name, subgraph, routes, notReady }: RunningService, at: Listen): Promise<string> {
    const admission = this.newAdmission();
    const handle: HttpHandler = (request, response, path) => {
      const caller = this.signer.verify(request.headers[callerHeader]);
      return admission.admit(() =>
        path === '/graphql' && request.method === 'POST'
          ? serveSubgraph(subgraph, request, response, caller, this.stopping)
          : serveRoute(routes, request, response, path, caller),
      );
    };
    const url = await this.listen(at, handle, notReady, this.tls);
    const addresses = { url, grpc: this.directory.find(name, 'grpc') };
    if (this.directory.configured(name, 'url') === undefined) this.directory.publish(name, addresses);
    return url;
  }

  newAdmission(): Admission {
    return new Admission(this.#settings.ANSWERGRAPH_MAX_IN_FLIGHT);
  }

  onStop(release: () => void | Promise<void>): void {
    this.#started.defer(release);
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.#stop.abort();
    return this.#started.disposeAsync();
  }
}

/** Callers take every replica whose port is open. A download is not waited out, so that they can be told of it. */
async function untilLoaded(notReady: () => Promise<Fault | undefined>): Promise<void> {
  const deadline = Date.now() + loadingMillis;
  while ((await notReady())?.code === 'MODEL_LOADING' && Date.now() < deadline) await sleep(20);
}

function authorityOf({ host, port }: Listen): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function reachableAt(host: string, port: number): string {
  return authorityOf({ host: host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host, port });
}
