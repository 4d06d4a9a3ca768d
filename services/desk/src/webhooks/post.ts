import { request as httpRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { Fault } from '@answergraph/service';
import type { Targets } from './targets.ts';

export interface Letter {
  readonly url: string;
  readonly headers: OutgoingHttpHeaders;
  readonly body: string;
}

const maxRedirects = 3;

/** Gives the last status. Only 307 and 308 are followed, since the other redirects turn a POST into a GET. */
export async function post(targets: Targets, letter: Letter, signal: AbortSignal): Promise<number> {
  let url = targets.check(letter.url);
  for (let redirects = 0; ; redirects++) {
    const { statusCode = 0, headers } = await send(targets, url, letter, signal);
    if ((statusCode !== 307 && statusCode !== 308) || !headers.location) return statusCode;
    if (redirects === maxRedirects)
      throw new Fault('INVALID_INPUT', `The URL redirects more than ${maxRedirects} times.`);
    const next = targets.check(URL.parse(headers.location, url.href)?.href ?? '');
    if (url.protocol === 'https:' && next.protocol === 'http:')
      throw new Fault('INVALID_INPUT', 'The URL redirects from https to http.');
    url = next;
  }
}

/** The guard is the socket's own look-up, so the address that was checked is the one that is dialled. */
function send(targets: Targets, url: URL, { headers, body }: Letter, signal: AbortSignal): Promise<IncomingMessage> {
  const lookup: LookupFunction = (_hostname, _options, done) =>
    void targets.addressesOf(url).then(
      (addresses) => done(null, addresses),
      (error: Error) => done(error, []),
    );
  // With autoSelectFamily the socket asks for all addresses. Without an agent, no proxy setting takes it elsewhere.
  const options = { method: 'POST', headers, signal, lookup, autoSelectFamily: true, agent: false };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, options, (response) => {
      resolve(response);
      // The body is of no use, and may be endless.
      response.destroy();
    })
      .on('error', reject)
      .end(body);
  });
}
