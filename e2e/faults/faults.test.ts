import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/processes.ts';
import { startOneProcess, startReplicas, type Cluster } from './cluster.ts';
import { startOwnPostgres } from './own-postgres.ts';
import { Workload } from './workload.ts';

const kills = Number(process.env.FAULT_KILLS ?? 4);
const timeout = 300_000 + kills * 30_000;
const postgresUrl = process.env.TEST_DATABASE_URL;

async function killAtRandom({ replicas }: Cluster, count: number, seed: number): Promise<void> {
  for (const [index, pause] of await fc.sample(fc.noBias(fc.tuple(fc.nat(replicas.length - 1), fc.nat(2_500))), {
    numRuns: count,
    seed,
  })) {
    await replicas[index]!.untilReady();
    await sleep(pause);
    await replicas[index]!.server.stop('SIGKILL');
  }
}

const crashesIn = ({ replicas }: Cluster) => replicas.flatMap(({ crashes }) => crashes);

/** Each kind of work must get done again, unaided. */
async function untilProgress({ counts }: Workload): Promise<void> {
  const before = { ...counts };
  const stalled = () => Object.keys(counts).filter((kind) => (counts as any)[kind] <= (before as any)[kind] + 1);
  await expect.poll(stalled, { timeout: 120_000, interval: 200 }).toEqual([]);
}

async function finish(workload: Workload, title: string): Promise<string[]> {
  await untilProgress(workload).finally(() => expect(workload.violations).toEqual([]));
  await workload.finish();
  console.log(title, { ...workload.counts, refusedRetryably: workload.failures.length });
  return workload.violations;
}

it(`keeps its promises on SQLite in one process through ${kills} kills`, { timeout }, async () => {
  await using cleanUp = new AsyncDisposableStack();
  const cluster = await startOneProcess(temporaryFolder(cleanUp), cleanUp);
  const workload = new Workload(cluster.client);
  await untilProgress(workload);
  await killAtRandom(cluster, kills, 1);
  expect(await finish(workload, 'SQLite:')).toEqual([]);
  expect(crashesIn(cluster)).toEqual([]);
});

it('keeps its promises on SQLite when the disk fills up', { timeout }, async ({ skip }) => {
  await using cleanUp = new AsyncDisposableStack();
  const disk = temporaryFolder(cleanUp);
  skip(
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', disk]).status !== 0,
    'this user cannot mount a small disk',
  );
  cleanUp.defer(() => void execFileSync('umount', ['--lazy', disk]));
  const workload = new Workload((await startOneProcess(disk, cleanUp)).client);
  await untilProgress(workload);

  const filler = join(disk, 'filler');
  expect(() => writeFileSync(filler, Buffer.alloc(64 * 2 ** 20))).toThrow('ENOSPC');
  await expect
    .poll(() => workload.failures.filter((failure) => failure.startsWith('STORAGE_FULL')).length)
    .toBeGreaterThan(10);
  rmSync(filler);
  expect(await finish(workload, 'Full disk:')).toEqual([]);
});

it(
  `on PostgreSQL with two of each service, rolls with no failed request, then survives ${kills} kills and a database crash`,
  { timeout },
  async ({ skip }) => {
    skip(!postgresUrl, 'TEST_DATABASE_URL is not set');
    await using cleanUp = new AsyncDisposableStack();
    const postgres = await startOwnPostgres(postgresUrl!, cleanUp);
    const cluster = await startReplicas(temporaryFolder(cleanUp), postgres.url, cleanUp);
    const workload = new Workload(cluster.client);
    await untilProgress(workload);

    // As Kubernetes does: the Deployments roll side by side, each a replica at a time.
    for (const half of [0, 1]) {
      const rolling = cluster.replicas.filter((_, index) => index % 2 === half);
      expect(await Promise.all(rolling.map((replica) => replica.server.stop()))).toEqual(rolling.map(() => 0));
      for (const replica of rolling) await replica.untilReady();
      await untilProgress(workload);
    }
    expect([...crashesIn(cluster), ...workload.failures]).toEqual([]);

    await killAtRandom(cluster, Math.floor(kills / 2), 2);
    await postgres.crash();
    await killAtRandom(cluster, Math.ceil(kills / 2), 3);
    expect(await finish(workload, 'PostgreSQL:')).toEqual([]);
    // A replica that starts while the database is down refuses to, and is started again.
    expect(crashesIn(cluster).filter((log) => !log.includes('DATABASE_UNUSABLE'))).toEqual([]);
  },
);
