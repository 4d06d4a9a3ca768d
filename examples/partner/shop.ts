import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { verifyWebhook, type Client, type WebhookEvent } from '@answergraph/client';

const maxBodyBytes = 100_000;

/** A partner's side: it passes on its shoppers' questions, and publishes the replies that come by webhook. */
export class Shop extends EventEmitter<{ change: [] }> implements AsyncDisposable {
  /** By the shop's own id for the question. A real shop keeps these in its database. */
  readonly published = new Map<string, { readonly reply: string | null; readonly version: number }>();
  readonly #client: Client;
  readonly #server: Server;
  #webhook: { readonly id: string; readonly secret: string } | undefined;

  constructor(client: Client) {
    super();
    this.#client = client;
    this.#server = createServer((request, response) => {
      // Any other status than 2xx makes Answergraph try again later.
      this.#receive(request).then(
        () => response.writeHead(204).end(),
        () => response.writeHead(400).end(),
      );
    });
  }

  /** `publicUrl` is where Answergraph reaches the port, when that is not this machine's loopback. */
  async open(port: number, publicUrl?: string): Promise<void> {
    await once(this.#server.listen(port, '127.0.0.1'), 'listening');
    const url = publicUrl ?? `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
    const { createWebhook } = await this.#client.request<{
      createWebhook: { webhook: { id: string }; secret: string };
    }>(
      `mutation ($url: String!) {
        createWebhook(input: { url: $url, events: [QUESTION_REPLIED, QUESTION_ERASED] }) {
          webhook { id } secret userErrors { code message }
        }
      }`,
      { url },
    );
    this.#webhook = { id: createWebhook.webhook.id, secret: createWebhook.secret };
  }

  /** With the shop's own id as `externalId`, this may be called again after a failure and asks only once. */
  ask(externalId: string, sku: string, question: string): ReturnType<Client['submitQuestion']> {
    return this.#client.submitQuestion({ externalId, sku, text: question });
  }

  async #receive(request: IncomingMessage): Promise<void> {
    if (!(Number(request.headers['content-length']) <= maxBodyBytes)) throw new Error('The body is too long.');
    this.#apply(verifyWebhook(this.#webhook?.secret ?? '', request.headers, await text(request)));
    this.emit('change');
  }

  #apply(event: WebhookEvent): void {
    if (event.type === 'question.erased' && event.data.externalId) {
      this.published.set(event.data.externalId, { reply: null, version: Infinity });
    } else if (event.type === 'question.replied' && event.data.externalId) {
      const { externalId, reply, version } = event.data;
      // A delivery may come twice, or after a later one.
      if (version > (this.published.get(externalId)?.version ?? 0)) this.published.set(externalId, { reply, version });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#server.close();
    if (this.#webhook)
      await this.#client.request('mutation ($id: ID!) { deleteWebhook(id: $id) { deletedId } }', {
        id: this.#webhook.id,
      });
  }
}
