import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { Fault } from '@answergraph/service';
import compression from 'compression';
import serveStatic, { type ServeStaticOptions } from 'serve-static';

export type SendPage = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

// Pages hold no data, so they need no key; what they ask for does.

export function sendGraphiql(response: ServerResponse): Promise<void> {
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-encoding': 'gzip',
    'content-security-policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'",
    vary: 'accept',
  });
  return pipeline(createReadStream(new URL('../generated/graphiql.html.gz', import.meta.url)), response);
}

export function staticFiles(folders: readonly string[]): SendPage {
  const options: ServeStaticOptions = {
    setHeaders(response) {
      const policy =
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";
      response.setHeader('content-security-policy', policy);
      // The build puts a hash of its content into the name of each asset.
      if (response.req.url?.startsWith('/assets/')) response.setHeader('cache-control', 'max-age=31536000, immutable');
    },
  };
  // Its types speak of Express, but it takes Node's own request and response.
  const compress = compression() as unknown as ReturnType<typeof serveStatic>;
  const steps = [compress, ...folders.map((folder) => serveStatic(folder, options))];
  return (request, response) =>
    new Promise((resolve, reject) => {
      response.once('close', resolve);
      const tryFrom = (at: number): void => {
        const step = steps[at];
        if (step) step(request, response, () => tryFrom(at + 1));
        else reject(new Fault('NOT_FOUND', 'Nothing is served at this path. The API is at /graphql.'));
      };
      tryFrom(0);
    });
}
