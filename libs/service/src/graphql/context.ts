import type { Caller } from '../caller.ts';

export interface RequestContext {
  readonly caller: Caller;
}

export interface SubscriptionContext extends RequestContext {
  /** Aborts when the client has gone or the service stops. */
  readonly signal: AbortSignal;
}

/** One value for each request, made on first use; a DataLoader, for example. */
export function perRequest<Value>(create: (caller: Caller) => Value): (context: RequestContext) => Value {
  const values = new WeakMap<RequestContext, Value>();
  return (context) => {
    if (!values.has(context)) values.set(context, create(context.caller));
    return values.get(context) as Value;
  };
}
