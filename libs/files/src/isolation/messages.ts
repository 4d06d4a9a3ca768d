import type { FaultCode } from '@answergraph/service/fault';

/** Each request gets exactly one reply, which is all the backpressure there is. */
export type Request<Input> = { readonly type: 'start'; readonly input: Input } | { readonly type: 'next' };

export type Reply<Output> =
  | { readonly type: 'value'; readonly value: Output }
  | { readonly type: 'done' }
  | { readonly type: 'fault'; readonly code: FaultCode; readonly message: string }
  | { readonly type: 'error'; readonly error: unknown };

/** What V8 writes to stderr when its heap is full. The watchdog writes the same. */
export const outOfMemory = 'out of memory';
