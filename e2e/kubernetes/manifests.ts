import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { parseAllDocuments, stringify } from 'yaml';
import { repository, run } from './tools.ts';

/** What kustomize makes of an overlay and some components, and how its objects relate. */
export class Manifests {
  readonly objects: any[];

  private constructor(objects: any[]) {
    this.objects = objects;
  }

  static async render(overlay: string, components: readonly string[] = []): Promise<Manifests> {
    using folder = mkdtempDisposableSync(join(tmpdir(), 'answergraph-test-'));
    const k8s = relative(folder.path, join(repository, 'k8s'));
    const kustomization = {
      namespace: 'answergraph',
      resources: [`${k8s}/overlays/${overlay}`],
      components: components.map((name) => `${k8s}/components/${name}`),
    };
    writeFileSync(join(folder.path, 'kustomization.yaml'), stringify(kustomization));
    const rendered = await run('kubectl', ['kustomize', folder.path]);
    return new Manifests(parseAllDocuments(rendered).map((document) => document.toJS()));
  }

  all(...kinds: string[]): any[] {
    return this.objects.filter(({ kind }) => kinds.includes(kind));
  }

  get(kind: string, name: string): any {
    const found = this.all(kind).find(({ metadata }) => metadata.name === name);
    if (!found) throw new Error(`There is no ${kind} named ${name}.`);
    return found;
  }

  /** The Deployments that run our image. */
  get services(): any[] {
    return this.workloadsMatching({ 'app.kubernetes.io/component': 'service' });
  }

  workloadsMatching(labels: Record<string, string> = {}): any[] {
    return this.all('Deployment', 'StatefulSet').filter(({ spec }) =>
      Object.entries(labels).every(([name, value]) => spec.template.metadata.labels[name] === value),
    );
  }

  /** The variables of a workload's container, given what the Secret holds. */
  envOf(workload: any, secret: Record<string, string> = {}): Record<string, string> {
    const { envFrom = [], env = [] } = containerOf(workload);
    return Object.assign(
      {},
      ...envFrom.map(({ configMapRef }: any) => this.get('ConfigMap', configMapRef.name).data),
      ...env.map(({ name, value, valueFrom }: any) => ({ [name]: value ?? secret[valueFrom.secretKeyRef.key] })),
    );
  }

  /** Whether the NetworkPolicies let one workload's pods call another's. */
  allows(from: any, to: any, port: number): boolean {
    const opens = (workload: any, direction: string, side: string, peer: any) =>
      this.all('NetworkPolicy')
        .filter(({ spec }) => this.workloadsMatching(spec.podSelector.matchLabels).includes(workload))
        .flatMap(({ spec }) => spec[direction] ?? [])
        .filter(({ ports }) => !ports || ports.some((open: any) => open.port === port))
        .some(
          (rule) =>
            !rule[side] ||
            rule[side].some(
              ({ podSelector }: any) => podSelector && this.workloadsMatching(podSelector.matchLabels).includes(peer),
            ),
        );
    return opens(from, 'egress', 'to', to) && opens(to, 'ingress', 'from', from);
  }
}

export function containerOf(workload: any): any {
  return workload.spec.template.spec.containers[0];
}

export function portOf(workload: any, name: string): number {
  return containerOf(workload).ports.find((port: any) => port.name === name)?.containerPort;
}
