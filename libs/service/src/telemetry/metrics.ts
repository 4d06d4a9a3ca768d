import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Host } from '../service.ts';

/** Labels hold names from our code and schema only, never a caller's text. */
export const registry = new Registry();
const registers = [registry];

export const callSeconds = new Histogram({
  name: 'answergraph_call_duration_seconds',
  help: 'How long a request, gRPC call or job took to serve. `code` is OK or the code of its first error.',
  labelNames: ['service', 'protocol', 'operation', 'code'],
  buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60],
  registers,
});

/** Call it once, at the top of a module. */
export function counter(name: string, help: string, label: string): (value: string) => void {
  const metric = new Counter({ name: `answergraph_${name}_total`, help, labelNames: [label], registers });
  return (value) => metric.inc({ [label]: value });
}

const queues = new Set<{ service: string; queue: string; depth: () => number | Promise<number> }>();

new Gauge({
  name: 'answergraph_queue_depth',
  help: 'Work that is waiting or under way. Every replica of a service reports the same shared `jobs` queue.',
  labelNames: ['service', 'queue'],
  registers,
  async collect() {
    this.reset();
    // A database that is down must not take the other metrics along.
    await Promise.allSettled([...queues].map(async ({ depth, ...labels }) => this.set(labels, await depth())));
  },
});

export function watchQueue(host: Host, queue: string, depth: () => number | Promise<number>): void {
  const watched = { service: host.service, queue, depth };
  queues.add(watched);
  host.onStop(() => void queues.delete(watched));
}
