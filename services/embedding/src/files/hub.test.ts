import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bytesDownloaded, Hub } from './hub.ts';

const content = Buffer.from('weights '.repeat(1_000));
const file = { path: 'model.safetensors', bytes: content.length, checksum: hash('sha256', content) };

async function hubThat(respond: RequestListener, stallSeconds = 30) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = mkdtempSync(join(tmpdir(), 'answergraph-test-'));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const hub = new Hub({
    endpoint: `http://127.0.0.1:${(server.address() as any).port}`,
    token: undefined,
    stallSeconds,
  });
  const target = join(folder, file.path);
  return { target, download: () => hub.download('owner/name', 'main', file, target, new AbortController().signal) };
}

it('goes on where a download broke off', async () => {
  const ranges: unknown[] = [];
  const { target, download } = await hubThat(({ headers: { range } }, response) => {
    ranges.push(range);
    if (range) return void response.writeHead(206).end(content.subarray(3_000));
    response.writeHead(200, { 'content-length': content.length }).write(content.subarray(0, 3_000));
    void vi.waitUntil(() => bytesDownloaded(target) === 3_000, 30_000).then(() => response.destroy());
  });
  await expect(download()).rejects.toThrow('the connection to the hub failed');
  await download();
  expect(ranges).toEqual([undefined, 'bytes=3000-']);
  expect(readFileSync(target)).toEqual(content);
});

it.each<[string, RequestListener, number?]>([
  ['does not match its checksum', (_, response) => response.end(content.toString().toUpperCase())],
  ["HTTP 404; check the model's name", (_, response) => response.writeHead(404).end()],
  ['the hub sent nothing for 0.2 s', () => {}, 0.2],
])('keeps no file and says: %s', async (cause, respond, stallSeconds) => {
  const { target, download } = await hubThat(respond, stallSeconds);
  await expect(download()).rejects.toThrow(cause);
  expect(existsSync(target)).toBe(false);
});
