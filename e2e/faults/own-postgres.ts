import { execFile } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort, temporaryFolder } from '../support/processes.ts';

const nobody = 65_534;

/** A server that may be crashed, from the same programs as the one on this machine that other tests share. */
export async function startOwnPostgres(
  sharedUrl: string,
  cleanUp: AsyncDisposableStack,
): Promise<{ url: string; crash(): Promise<unknown> }> {
  const shared = new pg.Client(sharedUrl);
  await shared.connect();
  const { rows } = await shared
    .query("select setting from pg_config where name = 'BINDIR'")
    .finally(() => shared.end());

  const folder = temporaryFolder(cleanUp);
  const user = process.getuid?.() === 0 ? { uid: nobody, gid: nobody } : {};
  if (user.uid) chownSync(folder, nobody, nobody);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(rows[0].setting, program), ['--pgdata', folder, ...args], { ...user, cwd: folder });
  const port = await freePort();
  const start = () =>
    run(
      'pg_ctl',
      'start',
      '--wait',
      '--log',
      join(folder, 'log'),
      '--options',
      `-c port=${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`,
    );
  const kill = () => run('pg_ctl', 'stop', '--wait', '--mode', 'immediate');

  await run('initdb', '--username', 'postgres', '--auth', 'trust', '--encoding', 'UTF8');
  await start();
  cleanUp.defer(async () => {
    await kill();
  });
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, crash: () => kill().then(start) };
}
