import { AnswergraphError, errorOf, type ResponseError } from './errors.ts';
import { pause } from './pause.ts';

export interface ClientOptions {
  /** Where the gateway listens, with or without /graphql. */
  readonly url: string;
  readonly key: string;
  /** How often a request that is safe to repeat is sent again after a passing failure. Defaults to 3. */
  readonly retries?: number;
}

export type UploadTarget = 'manuals' | 'fitment' | 'catalogue';

export interface RequestOptions {
  readonly signal?: AbortSignal | undefined;
}

/** An operation's text, or what graphql-codegen makes of it with `documentMode: 'string'`. */
export type Operation<Data, Variables> = string | { toString(): string; __apiType?: (variables: Variables) => Data };

export interface GraphqlResponse<Data> {
  readonly data?: Data | null;
  readonly errors?: readonly ResponseError[];
}

/** The gateway gives these, without data, before it has done anything. */
const doorCodes = ['RATE_LIMITED', 'OVERLOADED'];
const firstPauseMillis = 250;

/** Sends requests with one key. Uses only `fetch`, so it runs in a browser too. */
export class Transport {
  readonly url: string;
  readonly #key: string;
  readonly #retries: number;

  constructor({ url, key, retries = 3 }: ClientOptions) {
    this.url = url.replace(/\/(graphql\/?)?$/, '');
    this.#key = key;
    this.#retries = retries;
  }

  /** Gives the whole response, for callers that can use partial data. A mutation that may have run is never sent again. */
  send<Data, Variables extends object = object>(
    operation: Operation<Data, Variables>,
    variables?: NoInfer<Variables>,
    { signal }: RequestOptions = {},
  ): Promise<GraphqlResponse<Data>> {
    const query = operation.toString();
    const request = { method: 'POST', body: JSON.stringify({ query, variables }), signal };
    return this.#exchange('/graphql', 'application/json', request, !/\bmutation\b/.test(query));
  }

  /** Gives the data, or throws the first error, a mutation's `userErrors` included when they are selected. */
  async request<Data extends object, Variables extends object = object>(
    operation: Operation<Data, Variables>,
    variables?: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Data> {
    const { data, errors } = await this.send(operation, variables, options);
    if (errors?.length || !data) throw errorOf(errors);
    for (const payload of Object.values(data) as ({ userErrors?: { code: string; message: string }[] } | null)[]) {
      const [refusal] = payload?.userErrors ?? [];
      if (refusal) throw new AnswergraphError(refusal.code, refusal.message);
    }
    return data;
  }

  /** Streams a file to the service that will read it, and gives the id to pass as `FileInput.upload`. */
  async upload(target: UploadTarget, file: Blob, { signal }: RequestOptions = {}): Promise<string> {
    const request = { method: 'PUT', body: file, signal };
    const reply = await this.#exchange<{ upload?: string; errors?: ResponseError[] }>(
      `/${target}/uploads`,
      'application/octet-stream',
      request,
      true,
    );
    if (!reply.upload) throw errorOf(reply.errors);
    return reply.upload;
  }

  /** An export, such as /fitment/facts.csv, as a response whose body is still to be read. */
  async download(path: string, { signal }: RequestOptions = {}): Promise<Response> {
    const response = await this.#fetch(path, { signal }).catch((cause: unknown) => this.#unreachable(cause, signal));
    if (response.ok) return response;
    const reply = await response.json().catch((cause: unknown) => this.#unreachable(cause, signal));
    throw errorOf((reply as GraphqlResponse<never>).errors);
  }

  async #exchange<Reply extends GraphqlResponse<unknown>>(
    path: string,
    contentType: string,
    request: RequestInit & RequestOptions,
    isRepeatable: boolean,
  ): Promise<Reply> {
    for (let attempt = 0; ; attempt++) {
      const isLast = attempt >= this.#retries;
      try {
        const reply = (await (await this.#fetch(path, request, { 'content-type': contentType })).json()) as Reply;
        const { code = '', retryable } = reply.errors?.[0]?.extensions ?? {};
        const wasTurnedAway = reply.data === undefined && doorCodes.includes(code);
        if (isLast || !retryable || !(isRepeatable || wasTurnedAway)) return reply;
      } catch (cause) {
        if (isLast || !isRepeatable) this.#unreachable(cause, request.signal);
      }
      // Spread out, so that clients which failed together do not return together.
      await pause(firstPauseMillis * 2 ** attempt * (0.5 + Math.random()), request.signal);
    }
  }

  #fetch(path: string, request: RequestInit, headers: Record<string, string> = {}): Promise<Response> {
    return fetch(this.url + path, { ...request, headers: { ...headers, authorization: `Bearer ${this.#key}` } });
  }

  #unreachable(cause: unknown, signal: AbortSignal | undefined): never {
    signal?.throwIfAborted();
    throw new AnswergraphError('SERVICE_UNAVAILABLE', `No Answergraph gateway answers at ${this.url}.`, { cause });
  }
}
