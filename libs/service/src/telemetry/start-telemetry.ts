import { collectDefaultMetrics } from 'prom-client';
import { z } from 'zod';
import { Fault } from '../fault.ts';
import { HttpServer, type HttpHandler } from '../http/server.ts';
import type { Runtime } from '../runtime.ts';
import { readSettings } from '../settings.ts';
import { registry } from './metrics.ts';

const telemetrySettings = {
  ANSWERGRAPH_METRICS_PORT: z.coerce.number().int().min(1).max(65_535).optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: z.url().optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: z.url().optional(),
};

/** Once for a process, before its services. Metrics have a port of their own, so that no ingress publishes them. */
export async function startTelemetry(runtime: Runtime, serviceName: string, host: string): Promise<void> {
  const settings = readSettings(runtime.env, telemetrySettings);
  if (settings.OTEL_EXPORTER_OTLP_ENDPOINT ?? settings.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT) {
    runtime.onStop((await import('./start-tracing.ts')).startTracing(serviceName));
  }
  if (settings.ANSWERGRAPH_METRICS_PORT === undefined) return;
  collectDefaultMetrics({ register: registry });
  const handle: HttpHandler = async (_, response, path) => {
    if (path !== '/metrics') throw new Fault('NOT_FOUND', 'This port serves /metrics.');
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  };
  const server = new HttpServer({ handle, log: runtime.log, notReady: () => Promise.resolve(undefined) });
  await server.listen(host, settings.ANSWERGRAPH_METRICS_PORT);
  runtime.onStop(() => server.close(0, 0));
}
