import type { IncomingMessage } from 'node:http';
import { Fault, type Caller } from '@answergraph/service';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';
import type { Authenticator, Grant } from '../access/authenticator.ts';
import type { GatewaySettings } from '../settings.ts';
import { RateLimit } from './rate-limit.ts';

/** Decides whether a request may come in, by its key, its origin and its rate, before its body is read. */
export class Doorkeeper {
  readonly #authenticator: Authenticator;
  readonly #keyRate: RateLimit;
  readonly #addressRate: RateLimit;
  readonly #isTrustedProxy: (address: string, hop: number) => boolean;

  constructor(authenticator: Authenticator, settings: GatewaySettings) {
    this.#authenticator = authenticator;
    this.#keyRate = new RateLimit(settings.ANSWERGRAPH_KEY_RATE);
    this.#addressRate = new RateLimit(settings.ANSWERGRAPH_ADDRESS_RATE);
    this.#isTrustedProxy = proxyAddr.compile(settings.ANSWERGRAPH_TRUSTED_PROXIES);
  }

  async letIn(request: IncomingMessage): Promise<Caller> {
    const grant = await this.checkKey(request);
    checkOrigin(request, grant);
    // The address comes first, so that one client cannot use up the key that all shoppers share.
    if (grant.caller.role === 'STOREFRONT')
      take(this.#addressRate, `${grant.keyId} ${this.#clientOf(request)}`, 'address');
    take(this.#keyRate, grant.keyId, 'key');
    return grant.caller;
  }

  checkKey(request: IncomingMessage): Promise<Grant> {
    return this.#authenticator.authenticate(request.headers.authorization);
  }

  /** One IPv6 client holds a whole /64. */
  #clientOf(request: IncomingMessage): string {
    const address = proxyAddr(request, this.#isTrustedProxy);
    if (!ipaddr.isValid(address)) return 'unknown';
    const parsed = ipaddr.process(address);
    return parsed.toByteArray().slice(0, 8).join('.');
  }
}

function take(limit: RateLimit, name: string, holder: string): void {
  if (!limit.take(name))
    throw new Fault('RATE_LIMITED', `This ${holder} is past its limit of ${limit.perSecond} requests a second.`);
}

function checkOrigin({ headers: { origin, host } }: IncomingMessage, { allowedOrigins }: Grant): void {
  if (!origin || !allowedOrigins || allowedOrigins.includes(origin) || URL.parse(origin)?.host === host) return;
  throw new Fault('FORBIDDEN', "This page's origin is not among the store's allowedOrigins.");
}
