import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import getRawBody from 'raw-body';
import { Fault } from '../fault.ts';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  sendText(response, status, { 'content-type': 'application/json; charset=utf-8' }, JSON.stringify(body));
}

/** With its length, so that it goes out in one piece rather than in chunks. */
export function sendText(response: ServerResponse, status: number, headers: OutgoingHttpHeaders, text: string): void {
  response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(text) }).end(text);
}

export async function readText(request: IncomingMessage, maxBytes: number): Promise<string> {
  try {
    return (await getRawBody(request, { limit: maxBytes, length: request.headers['content-length'] })).toString();
  } catch (cause) {
    if ((cause as { type?: string }).type !== 'entity.too.large') {
      throw new Fault('INVALID_INPUT', 'The request ended before its body did.', { cause });
    }
    const message = `The request is larger than the limit of ${maxBytes / 2 ** 20} MiB. Send a large file by streamed PUT.`;
    throw new Fault('REQUEST_TOO_LARGE', message);
  }
}

export async function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  const text = await readText(request, maxBytes);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Fault('INVALID_INPUT', 'The body of the request is not JSON.', { cause });
  }
}
