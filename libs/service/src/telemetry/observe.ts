import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { context, propagation, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { Fault } from '../fault.ts';
import type { ServiceName } from '../service.ts';
import { callSeconds } from './metrics.ts';

export const requestIdHeader = 'x-request-id';

/** The headers or gRPC metadata that tie a call to the request that caused it. */
export type Carrier = Readonly<Record<string, unknown>>;

/** The work may refine `operation`, and set `code` when it fails without throwing. */
export interface Observation {
  readonly service: ServiceName;
  readonly protocol: 'http' | 'graphql' | 'grpc' | 'job';
  operation: string;
  code?: string | undefined;
}

const requestIds = new AsyncLocalStorage<string>();

export function currentRequestId(): string | undefined {
  return requestIds.getStore();
}

export function outgoingCarrier(): Record<string, string> {
  const carrier = { [requestIdHeader]: currentRequestId() ?? randomUUID() };
  propagation.inject(context.active(), carrier);
  return carrier;
}

/**
 * Serves one call within a span, with a request id on its log lines, and times it. Without `from` it continues the
 * caller in this process. Only codes are recorded, since a message may quote a shopper.
 */
export function observe<Result>(
  call: Observation,
  from: Carrier | undefined,
  work: (call: Observation) => Promise<Result>,
): Promise<Result> {
  const inherited = from ? from[requestIdHeader] : currentRequestId();
  const parent = from ? propagation.extract(ROOT_CONTEXT, from) : context.active();
  const start = performance.now();
  return requestIds.run(typeof inherited === 'string' ? inherited : randomUUID(), () =>
    trace.getTracer('answergraph').startActiveSpan(call.operation, { kind: SpanKind.SERVER }, parent, async (span) => {
      try {
        return await work(call);
      } catch (error) {
        call.code = error instanceof Fault ? error.code : 'INTERNAL';
        throw error;
      } finally {
        const { service, protocol, operation, code = 'OK' } = call;
        callSeconds.observe({ service, protocol, operation, code }, (performance.now() - start) / 1000);
        if (span.isRecording()) {
          span.updateName(`${service} ${operation}`);
          span.setAttributes({
            'answergraph.service': service,
            'answergraph.protocol': protocol,
            'answergraph.request_id': currentRequestId(),
          });
          if (code !== 'OK') span.setStatus({ code: SpanStatusCode.ERROR, message: code });
        }
        span.end();
      }
    }),
  );
}
