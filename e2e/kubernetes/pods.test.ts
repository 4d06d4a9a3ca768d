import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { checkMainJob } from '../../scripts/packaging/main-job.ts';
import { listen } from '../support/http.ts';
import { temporaryFolder } from '../support/processes.ts';
import { LocalCluster, type Pod } from './local-cluster.ts';
import { Manifests } from './manifests.ts';
import { alertQueries, dashboardQueries, termsMissing } from './queries.ts';
import { needing, run } from './tools.ts';

const postgres = testEngines.find(({ engine }) => engine === 'postgres')!;
const suite = needing('kubectl', 'openssl');

describe.skipIf(suite.skip || postgres.skip)(
  `the manifests' pods as processes, with TLS, on ${postgres.name}${suite.why}`,
  () => {
    const cleanUp = new AsyncDisposableStack();
    const hubRequests: unknown[] = [];
    let cluster: LocalCluster, store: { id: string; key: string }, client: Client;

    const podOf = (service: string) => cluster.pods.find(({ name }) => name === service)!;

    beforeAll(async () => {
      const hub = await listen(cleanUp, (request) => void hubRequests.push(request.destroy().url));
      const tls = temporaryFolder(cleanUp);
      const request =
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:answergraph.internal';
      await run('openssl', [...request.split(' '), '-out', join(tls, 'tls.crt'), '-keyout', join(tls, 'tls.key')]);
      copyFileSync(join(tls, 'tls.crt'), join(tls, 'ca.crt'));
      const options = {
        databaseUrl: cleanUp.use(await postgres.create()).env.DATABASE_URL!,
        mountedSecrets: { 'internal-certificate': tls },
        env: { HF_ENDPOINT: hub, TYPEDB_URL: undefined },
      };
      cluster = await LocalCluster.start(await Manifests.render('production', ['monitoring', 'tls']), options, cleanUp);
      store = await cluster.createStore('shop');
      client = new Client({ url: cluster.url, key: store.key });
    });
    afterAll(() => cleanUp.disposeAsync());

    it('does the main job without the model hub', async () => {
      await checkMainJob(cluster.url, store.key);
      expect(hubRequests).toEqual([]);
    });

    it('answers SPARQL in its own Deployment', async () => {
      const query = new URLSearchParams({ query: 'ASK { ?product ?property "LAMP" }' });
      const ask = () =>
        fetch(`${cluster.url}/sparql?${query.toString()}`, { headers: { authorization: `Bearer ${store.key}` } });
      expect(await (await ask()).json()).toMatchObject({ boolean: true });
      await podOf('sparql').server.stop('SIGKILL');
      expect((await ask()).status).toBe(503);
      podOf('sparql').isReady = false;
    });

    it('exposes every metric, label and value that the dashboard and the alerts use', async () => {
      const running = cluster.pods.filter(({ isReady }) => isReady);
      const samples = (await Promise.all(running.map((pod) => cluster.metricsOf(pod)))).join('\n').split('\n');
      expect([...dashboardQueries, ...alertQueries].flatMap((query) => termsMissing(query, samples))).toEqual([]);
      expect(
        termsMissing('sum by (store) (answergraph_asks_total{outcome="YES"}) / answergraph_gone', samples),
      ).toEqual(
        expect.arrayContaining([
          'answergraph_asks_total{store="',
          'answergraph_asks_total{outcome="YES"',
          'answergraph_gone',
        ]),
      );
    });

    it('gives gRPC calls to new pods within 30 s, and loses none to a pod that leaves', async () => {
      const failures: unknown[] = [];
      const stopAsking = new AbortController();
      const asking = (async () => {
        for (let turn = 0; !stopAsking.signal.aborted; turn++) {
          const query = `{ ask(input: { question: "How do I change bulb ${turn}?" }) { outcome } }`;
          await Promise.all([client.request(query).catch((error) => failures.push(error)), sleep(200)]);
        }
      })();
      const callsOf = async (pod: Pod) =>
        [...(await cluster.metricsOf(pod)).matchAll(/_count\{.*protocol="grpc".*code="OK"\} (\d+)/g)].reduce(
          (sum, [, count]) => sum + Number(count),
          0,
        );
      try {
        const pods = [podOf('embedding'), ...(await Promise.all([1, 2].map(() => cluster.addPod('embedding'))))];
        const before = await Promise.all(pods.map(callsOf));
        const fewestNewCalls = async () =>
          Math.min(...(await Promise.all(pods.map(callsOf))).map((calls, index) => calls - before[index]!));
        await expect.poll(fewestNewCalls, { timeout: 30_000, interval: 500 }).toBeGreaterThan(2);
        expect(await cluster.deletePod(pods[0]!)).toBe(0);
      } finally {
        stopAsking.abort();
        await asking;
      }
      expect(failures).toEqual([]);
    }, 300_000);

    it('lets the gateway reach every service to delete a store', async () => {
      await cluster.operator.request('mutation ($id: ID!) { deleteStore(id: $id) { userErrors { code message } } }', {
        id: store.id,
      });
      await expect
        .poll(() => cluster.operator.request('{ stores { nodes { id } } }'))
        .toEqual({ stores: { nodes: [] } });
    });
  },
);
