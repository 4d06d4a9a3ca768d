import { Fault } from '@answergraph/service';
import { TypeDBHttpDriver, type ApiResponse, type TransactionType } from 'typedb-driver-http';

/** Values for the variables of a query's `given` stage. An instance is given by its IID. */
export type Given = Readonly<Record<string, string | number>>;
/** For each variable, an instance's IID or a value. */
export type Row = Readonly<Record<string, string | number | undefined>>;
export type Query = (typeql: string, given?: readonly Given[]) => Promise<Row[]>;

interface Answers {
  readonly answers: readonly { data: Record<string, { iid?: string; value?: string | number } | null> }[] | null;
  readonly warning: string | null;
}

export interface Limits {
  /** For all of it. The server ends a transaction after this long too, so one whose client died frees its database. */
  readonly timeoutMillis: number;
  readonly signal?: AbortSignal;
}

/** The server refuses a body of more than 2 MB. */
const maxBodyBytes = 1_500_000;
/** By default the server stops at 10,000 answers, with no more than a warning. */
const queryOptions = { answerCountLimit: 2 ** 31, includeInstanceTypes: false, includeQueryStructure: false };
const closeMillis = 1_000;

function deadlineOf({ timeoutMillis, signal }: Limits): AbortSignal {
  const timeout = AbortSignal.timeout(timeoutMillis);
  return signal ? AbortSignal.any([signal, timeout]) : timeout;
}

/** The driver returns TypeDB's errors instead of throwing them, and has no deadlines. */
async function settle<Value>(request: Promise<ApiResponse<Value>>, deadline: AbortSignal): Promise<Value> {
  const { promise: late, reject } = Promise.withResolvers<never>();
  const giveUp = (): void => reject(deadline.reason);
  deadline.addEventListener('abort', giveUp);
  if (deadline.aborted) giveUp();
  const response = await Promise.race([request, late])
    .catch((cause: unknown) => {
      throw new Fault('SERVICE_UNAVAILABLE', 'TypeDB does not answer at TYPEDB_URL.', { cause });
    })
    .finally(() => deadline.removeEventListener('abort', giveUp));
  if ('ok' in response) return response.ok;
  if (response.status === 401)
    throw new Fault('SERVICE_UNAVAILABLE', 'TypeDB refuses TYPEDB_USERNAME and TYPEDB_PASSWORD.');
  // The messages may quote values, a shopper's words among them.
  throw new Error(
    `TypeDB refused a request: ${response.err.message.match(/^\[[A-Z]+\d+\]/gm)?.join(' ') ?? response.err.code}`,
  );
}

/** Splits rows so that each part fits a request. */
export function* inRequests<Item>(items: Iterable<Item>, maxItems: number): Generator<Item[]> {
  let [part, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item)) + 1;
    if (part.length > 0 && (part.length === maxItems || bytes + size > maxBodyBytes)) {
      yield part;
      [part, bytes] = [[], 0];
    }
    part.push(item);
    bytes += size;
  }
  if (part.length > 0) yield part;
}

/** A TypeDB server. Users' text reaches it only as `given` values, never in the text of a query. */
export class Typedb {
  readonly #driver: TypeDBHttpDriver;

  constructor(url: string, username: string, password: string) {
    this.#driver = new TypeDBHttpDriver({ addresses: [url.replace(/\/+$/, '')], username, password });
  }

  call<Value>(limits: Limits, request: (driver: TypeDBHttpDriver) => Promise<ApiResponse<Value>>): Promise<Value> {
    return settle(request(this.#driver), deadlineOf(limits));
  }

  hasDatabase(name: string, limits: Limits): Promise<boolean> {
    return this.call(limits, async (driver) => {
      const response = await driver.getDatabase(name);
      return 'err' in response && response.status !== 404 ? response : { ok: 'ok' in response };
    });
  }

  /** Commits when `work` returns, unless it only reads. */
  async transaction<Value>(
    database: string,
    type: TransactionType,
    limits: Limits,
    work: (query: Query) => Promise<Value>,
  ): Promise<Value> {
    const driver = this.#driver;
    const deadline = deadlineOf(limits);
    const options = { transactionTimeoutMillis: limits.timeoutMillis };
    const { transactionId: id } = await settle(driver.openTransaction(database, type, options), deadline);
    const query: Query = async (typeql, givenRows) => {
      // The driver's `query` has no place for `givenRows`.
      const request = driver['apiPost'](`/v1/transactions/${id}/query`, { query: typeql, givenRows, queryOptions });
      const { answers, warning } = await settle(request as Promise<ApiResponse<Answers>>, deadline);
      if (warning) throw new Error(`TypeDB gave an incomplete answer: ${warning}`);
      return (answers ?? []).map(({ data }) =>
        Object.fromEntries(Object.entries(data).map(([name, concept]) => [name, concept?.value ?? concept?.iid])),
      );
    };
    try {
      const value = await work(query);
      if (type === 'read') void this.#close(id);
      else await settle(driver.commitTransaction(id), deadline);
      return value;
    } catch (error) {
      const closed = this.#close(id);
      if (type !== 'read') await closed;
      throw error;
    }
  }

  /** A transaction that cannot be closed times out. */
  async #close(id: string): Promise<void> {
    await settle(this.#driver.closeTransaction(id), AbortSignal.timeout(closeMillis)).catch(() => undefined);
  }
}
