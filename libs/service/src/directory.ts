import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Fault } from './fault.ts';
import type { ServiceName } from './service.ts';
import { listSetting, readSettings, type Environment } from './settings.ts';

export type Protocol = 'url' | 'grpc';
export type Addresses = Partial<Record<Protocol, string>>;

const addressSchemas = {
  url: listSetting(z.url({ protocol: /^https?$/ })).transform((urls) => urls.join(',')),
  grpc: z.string().regex(/:\d+$/, 'expected HOST:PORT, dns:///NAME:PORT or ipv4:ADDRESS:PORT,ADDRESS:PORT'),
};

/**
 * Where the services listen: in this process, else at the address in ANSWERGRAPH_<SERVICE>_URL or _GRPC, else where
 * the service noted in the data folder. So services on one machine take free ports and still find each other.
 */
export class Directory {
  readonly #local = new Map<ServiceName, Addresses>();
  readonly #env: Environment;
  readonly #folder: string;

  constructor(env: Environment, dataDir: string) {
    this.#env = env;
    this.#folder = join(dataDir, 'addresses');
  }

  /** Keeps calls to `service` within this process. */
  setLocal(service: ServiceName, addresses: Addresses): void {
    this.#local.set(service, addresses);
  }

  publish(service: ServiceName, addresses: Addresses): void {
    mkdirSync(this.#folder, { recursive: true });
    const draft = join(this.#folder, `${service}.${process.pid}`);
    writeFileSync(draft, JSON.stringify(addresses));
    renameSync(draft, this.#fileOf(service));
  }

  /** Reads a file, so callers keep the address until it stops working. */
  find(service: ServiceName, protocol: Protocol): string {
    const local = this.#local.get(service);
    const address = local ? local[protocol] : (this.configured(service, protocol) ?? this.published(service)[protocol]);
    if (address) return address;
    const remedy = local ? '' : ` Start it on the same data folder, or set ${variableOf(service, protocol)}.`;
    throw new Fault('SERVICE_UNAVAILABLE', `The ${service} service has not started.${remedy}`);
  }

  configured(service: ServiceName, protocol: Protocol): string | undefined {
    const variable = variableOf(service, protocol);
    return readSettings(this.#env, { [variable]: addressSchemas[protocol].optional() })[variable];
  }

  published(service: ServiceName): Addresses {
    try {
      return JSON.parse(readFileSync(this.#fileOf(service), 'utf8')) as Addresses;
    } catch {
      return {};
    }
  }

  #fileOf(service: ServiceName): string {
    return join(this.#folder, `${service}.json`);
  }
}

function variableOf(service: ServiceName, protocol: Protocol): string {
  return `ANSWERGRAPH_${service.replace('-', '_')}_${protocol}`.toUpperCase();
}
