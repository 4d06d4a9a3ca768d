import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { Fault } from '@answergraph/service';
import ipaddr from 'ipaddr.js';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

const maxUrlLength = 2_000;
const globalUnicast = ipaddr.parseCIDR('2000::/3');

/** Keeps a partner's URL from reaching what only this machine can: its own ports, its network, a cloud's metadata. */
export class Targets {
  readonly #allowed: readonly [ipaddr.IPv4 | ipaddr.IPv6, number][];
  readonly #resolve: Resolver;

  constructor(allowedNetworks: readonly string[], resolve: Resolver = (hostname) => lookup(hostname, { all: true })) {
    this.#allowed = allowedNetworks.map((network) => ipaddr.parseCIDR(network));
    this.#resolve = resolve;
  }

  allows(text: string): boolean {
    // An IPv4 address written as IPv6 is judged as what it is.
    const address = ipaddr.process(text);
    const isWithin = (network: [ipaddr.IPv4 | ipaddr.IPv6, number]): boolean =>
      network[0].kind() === address.kind() && address.match(network);
    const isPublic = address.range() === 'unicast' && (address.kind() === 'ipv4' || isWithin(globalUnicast));
    return isPublic || this.#allowed.some(isWithin);
  }

  /** All that can be told without a look-up. The URL parser has turned 0x7f.1 and the like into plain addresses. */
  check(text: string, field: readonly string[] = []): URL {
    const refusal = (cause: string): Fault => new Fault('INVALID_INPUT', `The URL ${cause}.`, { field });
    if (text.length > maxUrlLength) throw refusal(`has ${text.length} characters; the limit is ${maxUrlLength}`);
    const url = URL.parse(text);
    if (!url || !/^https?:$/.test(url.protocol)) throw refusal('must start with https:// or http://');
    if (url.username || url.password) throw refusal('must hold no user name or password; check the signature instead');
    const host = /(?:^|\.)localhost\.?$/.test(url.hostname) ? '127.0.0.1' : hostOf(url);
    if (ipaddr.isValid(host) && !this.allows(host)) throw refusal(notPublic);
    return url;
  }

  /** The addresses to connect to. They must be used as they are: a second look-up could give others. */
  async addressesOf(url: URL): Promise<LookupAddress[]> {
    const allowed = (await this.#resolve(hostOf(url))).filter(({ address }) => this.allows(address));
    if (allowed.length > 0) return allowed;
    throw new Fault('INVALID_INPUT', `The URL ${notPublic}.`);
  }
}

const notPublic =
  'leads to a private, loopback or link-local address. An operator can allow its network with ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS';

function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}
