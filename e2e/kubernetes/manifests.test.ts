import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@answergraph/service';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startApiServer, type Kubectl } from './api-server.ts';
import { containerOf, Manifests, portOf } from './manifests.ts';
import { needing, repository, run } from './tools.ts';

const components = ['monitoring', 'tls', 'typedb'];
const variants: [overlay: string, components: string[]][] = [
  ['trial', []],
  ['trial', components],
  ['production', []],
  ['production', components],
];
const nameOf = ({ metadata }: any): string => metadata.name;

const admission = needing('kubectl', 'kube-apiserver', 'etcd');
describe.skipIf(admission.skip)(`a kube-apiserver${admission.why}`, () => {
  const cleanUp = new AsyncDisposableStack();
  let kubectl: Kubectl;
  const dryRun = (items: unknown[]) =>
    kubectl(
      ['apply', '--dry-run=server', '--warnings-as-errors', '--filename=-'],
      JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
    );

  beforeAll(async () => {
    kubectl = await startApiServer(cleanUp);
    await kubectl(['apply', '--namespace=answergraph', '--filename=k8s/base/namespace.yaml']);
  });
  afterAll(() => cleanUp.disposeAsync());

  it.each(variants)('admits %s with %j, and its pods, without a warning', async (overlay, added) => {
    const manifests = await Manifests.render(overlay, added);
    // The Prometheus Operator's kinds are unknown to a bare server.
    const builtIn = manifests.objects.filter(({ apiVersion }) => !apiVersion.startsWith('monitoring.coreos.com'));
    const pods = manifests.all('Deployment').map(({ metadata, spec }) => ({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { ...metadata, ...spec.template.metadata },
      spec: spec.template.spec,
    }));
    expect((await dryRun([...builtIn, ...pods])).match(/server dry run/g)).toHaveLength(builtIn.length + pods.length);
  });

  it('would refuse a pod that is not restricted', async () => {
    const gateway = (await Manifests.render('trial')).get('Deployment', 'gateway');
    delete containerOf(gateway).securityContext;
    await expect(dryRun([gateway])).rejects.toThrow('would violate PodSecurity "restricted');
  });
});

const references = needing('kubectl');
describe.skipIf(references.skip)(`what a kube-apiserver does not check${references.why}`, () => {
  describe.each(variants)('in %s with %j', (overlay, added) => {
    let manifests: Manifests;
    beforeAll(async () => void (manifests = await Manifests.render(overlay, added)));

    it('gives each service its Service, autoscaler, disruption budget and network policy', () => {
      expect(manifests.services.map(nameOf).sort()).toEqual([...serviceNames, 'sparql'].sort());
      for (const workload of manifests.services) {
        const specOf = (kind: string) => manifests.get(kind, nameOf(workload)).spec;
        expect(specOf('HorizontalPodAutoscaler').scaleTargetRef.name).toBe(nameOf(workload));
        for (const labels of [
          specOf('Service').selector,
          specOf('PodDisruptionBudget').selector.matchLabels,
          specOf('NetworkPolicy').podSelector.matchLabels,
        ]) {
          expect(manifests.workloadsMatching(labels)).toEqual([workload]);
        }
      }
    });

    it('points each address at a Service, and that at the same port of a pod', () => {
      const addresses = manifests.services.flatMap((workload) =>
        Object.values(manifests.envOf(workload)).flatMap((value) => [...(value ?? '').matchAll(/\/([\w-]+):(\d+)$/g)]),
      );
      expect(addresses).not.toEqual([]);
      for (const { 1: name = '', 2: port, input } of addresses) {
        const { selector, ports, clusterIP } = manifests.get('Service', name).spec;
        const [workload] = manifests.workloadsMatching(selector);
        const { targetPort } = ports.find((open: any) => open.port === Number(port));
        expect(portOf(workload, targetPort)).toBe(Number(port));
        expect(clusterIP === 'None').toBe(input.startsWith('dns:///'));
        expect(input.startsWith('https:')).toBe(
          containerOf(workload).readinessProbe.httpGet.scheme === 'HTTPS' && !clusterIP,
        );
      }
    });

    it('holds no secret, and keeps the database from embedding and the operator key from all but the gateway', () => {
      const holdersOf = (name: string) => manifests.services.filter((workload) => name in manifests.envOf(workload));
      expect(manifests.all('Secret')).toEqual([]);
      expect(holdersOf('ANSWERGRAPH_OPERATOR_KEY').map(nameOf)).toEqual(['gateway']);
      expect(holdersOf('DATABASE_URL')).toEqual(manifests.services.filter((each) => nameOf(each) !== 'embedding'));
    });
  });

  it('opens the ports that are called, and no others', async () => {
    const manifests = await Manifests.render('trial', components);
    const callersOf = (kind: string, name: string, port: number) =>
      manifests.services.filter((from) => manifests.allows(from, manifests.get(kind, name), port)).map(nameOf);
    const withTables = ['compatibility-kg', 'desk', 'document-qa', 'gateway', 'nlu', 'sparql'];
    expect(callersOf('StatefulSet', 'postgres', 5432)).toEqual(withTables);
    expect(callersOf('Deployment', 'typedb', 8000)).toEqual(['document-qa']);
    expect(callersOf('Deployment', 'nlu', 4000)).toEqual(['gateway']);
    expect(callersOf('Deployment', 'embedding', 4001)).toEqual(['desk', 'document-qa']);
    expect(callersOf('Deployment', 'gateway', 9464)).toEqual([]);
  });
});

const compose = needing('docker-compose', 'kubectl');
describe.skipIf(compose.skip)(`compose.yaml${compose.why}`, () => {
  it('starts the same services as the manifests, at the same addresses', async () => {
    const env = { ANSWERGRAPH_SIGNING_SECRET: 'secret', POSTGRES_PASSWORD: 'password' };
    const { services } = JSON.parse(
      await run('docker-compose', ['--profile=typedb', 'config', '--format=json'], { env }),
    );
    const manifests = await Manifests.render('trial', ['typedb']);
    for (const workload of manifests.services) {
      const addresses = Object.entries(manifests.envOf(workload))
        .filter(([name, value]) => /^ANSWERGRAPH_.*(URL|GRPC|PORT)$/.test(name) && /400[01]$/.test(value))
        .map(([name, value]) => [name, value.replace('-grpc', '')]);
      expect(services[nameOf(workload)]).toMatchObject({
        command: containerOf(workload).args,
        environment: Object.fromEntries(addresses),
      });
    }
    expect(services.typedb.image).toBe(containerOf(manifests.get('Deployment', 'typedb')).image);
    expect(services.postgres.image).toBe(containerOf(manifests.get('StatefulSet', 'postgres')).image);
  });
});

it('builds the image on the Node that the tests run on', () => {
  const { dependencies } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  expect(readFileSync(join(repository, 'Dockerfile'), 'utf8')).toContain(`NODE_IMAGE=node:${dependencies.node}-`);
});
