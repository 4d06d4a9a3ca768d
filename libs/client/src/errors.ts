export interface ResponseError {
  readonly message: string;
  readonly path?: readonly (string | number)[];
  readonly extensions?: { readonly code?: string; readonly retryable?: boolean };
}

export class AnswergraphError extends Error {
  override readonly name = 'AnswergraphError';
  /** Stable; docs/errors.md lists them. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function errorOf(errors: readonly ResponseError[] | undefined): AnswergraphError {
  const [error] = errors ?? [];
  return new AnswergraphError(error?.extensions?.code ?? 'INTERNAL', error?.message ?? 'The reply holds no data.');
}

/** The API's fields are nullable so that one can fail alone; once errors have been thrown, they are there. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value == null) throw errorOf([]);
  return value;
}
