/**
 * What the caller should do about a fault: mend the input, get another key, or try again.
 * Each protocol translates the kind in one place.
 */
export type FaultKind = 'invalid' | 'tooLarge' | 'unauthenticated' | 'forbidden' | 'retry' | 'failed';

const kindOf = {
  INVALID_INPUT: 'invalid',
  INVALID_SETTING: 'invalid',
  INVALID_CURSOR: 'invalid',
  NOT_FOUND: 'invalid',
  CANCELLED: 'failed',
  QUESTION_EMPTY: 'invalid',
  QUESTION_TOO_LONG: 'invalid',
  TOO_MANY_ITEMS: 'invalid',
  UNSUPPORTED_FILE_TYPE: 'invalid',
  FILE_EMPTY: 'invalid',
  FILE_UNREADABLE: 'invalid',
  COLUMNS_NOT_RECOGNISED: 'invalid',
  CONFIRMATION_NEEDED: 'invalid',
  FILE_TOO_LARGE: 'tooLarge',
  REQUEST_TOO_LARGE: 'tooLarge',
  QUERY_TOO_COMPLEX: 'invalid',
  UNAUTHENTICATED: 'unauthenticated',
  FORBIDDEN: 'forbidden',
  SERVICE_UNAVAILABLE: 'retry',
  DEADLINE_EXCEEDED: 'retry',
  MODEL_LOADING: 'retry',
  OVERLOADED: 'retry',
  RATE_LIMITED: 'retry',
  STORAGE_FULL: 'retry',
  MODEL_UNAVAILABLE: 'failed',
  DATABASE_UNUSABLE: 'failed',
  INTERNAL: 'failed',
} as const satisfies Record<string, FaultKind>;

export type FaultCode = keyof typeof kindOf;

export const faultCodes = Object.keys(kindOf) as FaultCode[];

export interface FaultOptions extends ErrorOptions {
  /** The path to the argument at fault, such as ['input', 'file', 'name']. */
  readonly field?: readonly string[];
}

/** A foreseen failure. Its code is stable, and its message names the cause and is fit for the caller to read. */
export class Fault extends Error {
  override readonly name = 'Fault';
  readonly code: FaultCode;
  readonly kind: FaultKind;
  readonly field: readonly string[] | undefined;

  constructor(code: FaultCode, message: string, options: FaultOptions = {}) {
    super(message, options);
    this.code = code;
    this.kind = kindOf[code];
    this.field = options.field;
  }
}

export function isFaultCode(code: unknown): code is FaultCode {
  return typeof code === 'string' && Object.hasOwn(kindOf, code);
}

/** Unforeseen errors may quote SQL or addresses, so their text stays in the log. */
export function toFault(error: unknown, log: { error(details: object, message: string): void }): Fault {
  if (error instanceof Fault) return error;
  // Only the stack: a database error's other properties hold the values of the row.
  log.error({ stack: error instanceof Error ? error.stack : String(error) }, 'unforeseen error');
  return new Fault('INTERNAL', 'The request could not be completed. The cause is in the log of the service.');
}
