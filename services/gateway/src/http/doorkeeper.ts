import type { IncomingMessage, ServerResponse } from 'node:http';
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
  readonly #openResponses = new Map<string, number>();
  readonly #isTrustedProxy: (address: string, hop: number) => boolean;

  constructor(authenticator: Authenticator, settings: GatewaySettings) {
    this.#authenticator = authenticator;
    this.#keyRate = new RateLimit(settings.ANSWERGRAPH_KEY_RATE);
    this.#addressRate = new RateLimit(settings.ANSWERGRAPH_ADDRESS_RATE);
    this.#isTrustedProxy = proxyAddr.compile(settings.ANSWERGRAPH_TRUSTED_PROXIES);
  }

  async letIn(request: IncomingMessage, response: ServerResponse): Promise<Caller> {
    const grant = await this.checkKey(request);
    checkOrigin(request, grant);
    // The address comes first, so that one client cannot use up the key that all shoppers share.
    if (grant.caller.role === 'STOREFRONT') {
      const client = `${grant.keyId} ${this.#clientOf(request)}`;
      take(this.#addressRate, client, 'address');
      this.#countOpen(client, response);
    }
    take(this.#keyRate, grant.keyId, 'key');
    return grant.caller;
  }

  checkKey(request: IncomingMessage): Promise<Grant> {
    return this.#authenticator.authenticate(request.headers.authorization);
  }

  /** Anyone can take a storefront key from a page, and must not hold all the gateway's places with slow requests or subscriptions. */
  #countOpen(client: string, response: ServerResponse): void {
    const open = this.#openResponses.get(client) ?? 0;
    const most = Math.ceil(this.#addressRate.perSecond);
    if (open >= most)
      throw new Fault('RATE_LIMITED', `This address has its limit of ${most} requests and subscriptions open.`);
    if (response.closed) return;
    this.#openResponses.set(client, open + 1);
    response.once('close', () => {
      const left = (this.#openResponses.get(client) ?? 1) - 1;
      if (left > 0) this.#openResponses.set(client, left);
      else this.#openResponses.delete(client);
    });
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
