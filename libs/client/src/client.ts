export interface ClientOptions {
  /** Where the gateway listens, with or without /graphql. */
  readonly url: string;
  readonly key: string;
}

export interface ResponseError {
  readonly message: string;
  readonly path?: readonly (string | number)[];
  readonly extensions?: { readonly code?: string; readonly retryable?: boolean };
}

export interface GraphqlResponse<Data> {
  readonly data?: Data | null;
  readonly errors?: readonly ResponseError[];
}

export class AnswergraphError extends Error {
  override readonly name = 'AnswergraphError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Calls the public API with one key. Uses only `fetch`, so it runs in a browser too. */
export class Client {
  readonly url: string;
  readonly #key: string;

  constructor({ url, key }: ClientOptions) {
    this.url = url.replace(/\/(graphql\/?)?$/, '');
    this.#key = key;
  }

  /** Gives the whole response, for callers that can use partial data. */
  send<Data>(query: string, variables?: object): Promise<GraphqlResponse<Data>> {
    return this.#fetchJson('/graphql', 'POST', 'application/json', JSON.stringify({ query, variables }));
  }

  /** Gives the data, or throws the first error, a mutation's `userErrors` included when they are selected. */
  async request<Data extends object>(query: string, variables?: object): Promise<Data> {
    const { data, errors } = await this.send<Data>(query, variables);
    if (errors?.length || !data) throw errorOf(errors);
    for (const payload of Object.values(data) as ({ userErrors?: { code: string; message: string }[] } | null)[]) {
      const [refusal] = payload?.userErrors ?? [];
      if (refusal) throw new AnswergraphError(refusal.code, refusal.message);
    }
    return data;
  }

  /** Streams a file to the service that will read it, and gives the id to pass as `FileInput.upload`. */
  async upload(target: 'manuals' | 'fitment', file: Blob): Promise<string> {
    const reply = await this.#fetchJson<{ upload?: string; errors?: ResponseError[] }>(
      `/${target}/uploads`,
      'PUT',
      'application/octet-stream',
      file,
    );
    if (!reply.upload) throw errorOf(reply.errors);
    return reply.upload;
  }

  async #fetchJson<Reply>(path: string, method: string, contentType: string, body: string | Blob): Promise<Reply> {
    try {
      const headers = { authorization: `Bearer ${this.#key}`, 'content-type': contentType };
      return (await (await fetch(this.url + path, { method, headers, body })).json()) as Reply;
    } catch (cause) {
      throw new AnswergraphError('SERVICE_UNAVAILABLE', `No Answergraph gateway answers at ${this.url}.`, { cause });
    }
  }
}

function errorOf(errors: readonly ResponseError[] | undefined): AnswergraphError {
  const [error] = errors ?? [];
  return new AnswergraphError(error?.extensions?.code ?? 'INTERNAL', error?.message ?? 'The reply holds no data.');
}
