import { once } from 'node:events';
import type { ServerResponse } from 'node:http';

/** Aborts when the client has gone or the response has ended. */
export function closeSignal(response: ServerResponse): AbortSignal {
  const closed = new AbortController();
  if (response.closed) closed.abort();
  response.once('close', () => closed.abort());
  return closed.signal;
}

/**
 * Writes each chunk as it comes, at the client's pace, and never rejects. When the chunks fail or `signal` aborts, the
 * connection is cut, which tells a client to connect again; a proper end would tell it that there is no more.
 */
export async function sendStream(
  response: ServerResponse,
  contentType: string,
  chunks: AsyncIterable<string>,
  signal: AbortSignal,
): Promise<void> {
  const cut = (): void => void response.destroy();
  signal.addEventListener('abort', cut);
  try {
    response.writeHead(200, { 'content-type': contentType, 'cache-control': 'no-store', 'x-accel-buffering': 'no' });
    response.flushHeaders();
    if (signal.aborted) cut();
    for await (const chunk of chunks) if (!response.write(chunk)) await once(response, 'drain', { signal });
    signal.throwIfAborted();
    signal.removeEventListener('abort', cut);
    response.end();
  } catch {
    cut();
  }
}
