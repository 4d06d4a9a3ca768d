import { createWriteStream, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { matchesChecksum } from './checksums.ts';
import { chooseFiles, type Listing, type ModelFile } from './model-files.ts';

export interface HubOptions {
  readonly endpoint: string;
  readonly token: string | undefined;
  /** How long the hub may send nothing. */
  readonly stallSeconds: number;
}

const revisionSchema = z.object({ sha: z.hex().length(40) });
const treeSchema = z.array(
  z.object({ path: z.string(), size: z.int(), oid: z.string(), lfs: z.object({ oid: z.string() }).optional() }),
);

const draftOf = (path: string): string => `${path}.part`;
const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** Read from the disk, so that it also follows a download by another process. */
export function bytesDownloaded(path: string): number {
  return sizeOf(draftOf(path)) ?? sizeOf(path) ?? 0;
}

/** The Hugging Face hub or a mirror of it. Its errors name the cause, but never the address or the token. */
export class Hub {
  readonly #options: HubOptions;

  constructor(options: HubOptions) {
    this.#options = options;
  }

  async list(name: string, revision: string, signal: AbortSignal): Promise<Listing> {
    const { sha } = await this.#getJson(`${name}/revision/${encodeURIComponent(revision)}`, revisionSchema, signal);
    const tree = await this.#getJson(`${name}/tree/${sha}?recursive=true`, treeSchema, signal);
    const files = tree.map(({ path, size, oid, lfs }) => ({ path, bytes: size, checksum: lfs?.oid ?? oid }));
    return { revision: sha, files: chooseFiles(files) };
  }

  /** Goes on where an earlier try broke off. `target` appears only once its checksum is right. */
  async download(name: string, revision: string, file: ModelFile, target: string, signal: AbortSignal): Promise<void> {
    const draft = draftOf(target);
    await mkdir(dirname(target), { recursive: true });
    const kept = sizeOf(draft) ?? 0;
    if (kept < file.bytes) {
      const range: Record<string, string> = kept > 0 ? { range: `bytes=${kept}-` } : {};
      await this.#get(`${name}/resolve/${revision}/${file.path}`, range, signal, (body, isPartial) =>
        pipeline(upTo(file.bytes, body), createWriteStream(draft, { flags: isPartial ? 'a' : 'w', flush: true })),
      );
    }
    if (await matchesChecksum(draft, file)) return rename(draft, target);
    await rm(draft);
    throw new Error(`the ${file.path} that the hub sent does not match its checksum`);
  }

  #getJson<Value>(path: string, schema: z.ZodType<Value>, signal: AbortSignal): Promise<Value> {
    return this.#get(`api/models/${path}`, {}, signal, async (body) => {
      const reply = await json(body).catch((error: unknown) => {
        if (!(error instanceof SyntaxError)) throw error;
      });
      const parsed = schema.safeParse(reply);
      if (!parsed.success) throw new Error('the hub did not answer with a list of files; check HF_ENDPOINT');
      return parsed.data;
    });
  }

  async #get<Result>(
    path: string,
    headers: Record<string, string>,
    signal: AbortSignal,
    consume: (body: AsyncIterable<Uint8Array>, isPartial: boolean) => Promise<Result>,
  ): Promise<Result> {
    const { endpoint, token, stallSeconds } = this.#options;
    const stall = new AbortController();
    const watchdog = setTimeout(() => stall.abort(), stallSeconds * 1000);
    async function* watched(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of body) {
        watchdog.refresh();
        yield chunk;
      }
    }
    try {
      const response = await fetch(`${endpoint}/${path}`, {
        headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
        signal: AbortSignal.any([signal, stall.signal]),
      });
      if (!response.ok || !response.body) throw new Error(describeRefusal(response.status));
      return await consume(watched(response.body), response.status === 206);
    } catch (cause) {
      if (stall.signal.aborted) throw new Error(`the hub sent nothing for ${stallSeconds} s`, { cause });
      // This is how fetch reports a fault of the network.
      if (!(cause instanceof TypeError)) throw cause;
      const code = (cause.cause as NodeJS.ErrnoException | undefined)?.code;
      throw new Error(`the connection to the hub failed${code ? ` (${code})` : ''}`, { cause });
    } finally {
      clearTimeout(watchdog);
      stall.abort();
    }
  }
}

function describeRefusal(status: number): string {
  const hint = [401, 403, 404].includes(status) ? "; check the model's name, HF_ENDPOINT and HF_TOKEN" : '';
  return `the hub answered with HTTP ${status}${hint}`;
}

/** A reply without an end must not fill the disk. */
async function* upTo(mostBytes: number, body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let received = 0;
  for await (const chunk of body) {
    yield chunk;
    received += chunk.length;
    if (received > mostBytes) return;
  }
}
