import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export type Env = Record<string, string | undefined>;

/** For ANSWERGRAPH_OPERATOR_KEY. */
export const operatorKey = 'an-operator-key-of-at-least-32-characters';

const bin = fileURLToPath(new URL('../../bin/answergraph.js', import.meta.url));
const withDefaults = (env: Env): Env => ({ ...process.env, NODE_ENV: undefined, DATABASE_URL: undefined, ...env });

/** Runs a command to its end and gives what it printed. Rejects with `code` and `stderr` when it fails. */
export async function answergraph(args: string[], env: Env = {}): Promise<string> {
  return (await promisify(execFile)(process.execPath, [bin, ...args], { env: withDefaults(env) })).stdout;
}

export async function createKey(data: string, store: string, role: string, env: Env = {}): Promise<string> {
  return (await answergraph(['key', 'create', '--data', data, '--store', store, '--role', role], env)).trim();
}

/** A command that goes on running, such as `answergraph serve`. */
export class Server implements AsyncDisposable {
  /** Each line of its standard error. */
  readonly log: string[] = [];
  readonly child: ChildProcess;
  /** Its exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  /** Rejects with the log when the process ends before it listens. */
  readonly url: Promise<string>;

  constructor(args: string[], env: Env = {}) {
    this.child = spawn(process.execPath, [bin, ...args], { env: withDefaults(env), stdio: ['ignore', 'pipe', 'pipe'] });
    this.exited = once(this.child, 'close').then(([code]) => code);
    this.url = new Promise((resolve, reject) => {
      createInterface(this.child.stderr!).on('line', (line) => {
        this.log.push(line);
        if (line.includes('"msg":"listening"')) resolve(JSON.parse(line).url);
      });
      void this.exited.then(() => reject(new Error(`answergraph ${args.join(' ')} ended:\n${this.log.join('\n')}`)));
    });
    this.url.catch(() => {});
  }

  /** From now on the log is read and dropped, which spares a process that makes load. */
  discardLog(): void {
    this.child.stderr!.removeAllListeners('data').resume();
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop('SIGKILL');
  }
}

/** What `npm start` runs. Gives its welcome text, and the address and key in it. */
export async function startDemo(
  data: string,
  cleanUp: AsyncDisposableStack,
  env: Env = {},
): Promise<{ printed: string; url: string; key: string }> {
  const demo = cleanUp.use(new Server(['demo', '--data', data, '--port', '0'], env));
  let printed = '';
  for await (const line of createInterface(demo.child.stdout!)) {
    if (!(printed += `${line}\n`).includes('Ctrl+C')) continue;
    return { printed, url: /http:[^\s#]+(?=\/)/.exec(printed)![0], key: /ag_\w+/.exec(printed)![0] };
  }
  throw new Error(`The demo ended:\n${demo.log.join('\n')}`);
}

export function temporaryFolder(cleanUp: AsyncDisposableStack): string {
  return cleanUp.adopt(mkdtempSync(join(tmpdir(), 'answergraph-test-')), (folder) =>
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
  );
}

const givenPorts = new Set<number>();

/** Below the range that the system hands out, so that it stays free while its process is restarted. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    if (givenPorts.has(port)) continue;
    givenPorts.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) return once(probe.close(), 'close').then(() => port);
  }
}
