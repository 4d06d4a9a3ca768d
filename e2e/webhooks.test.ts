import { execFile } from 'node:child_process';
import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { verifyWebhook } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import { beforeEach, describe, expect, it } from 'vitest';
import { listen } from './support/http.ts';
import { sendManual, useSystem, type Shop } from './support/system.ts';

const env = { ANSWERGRAPH_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32', ANSWERGRAPH_WEBHOOK_RETRY_SECONDS: '0.05' };

describe.each(testEngines)('webhooks on $name', (engine) => {
  describe.skipIf(engine.skip)('to a receiver on loopback', () => {
    const system = useSystem(engine, env);
    let shop: Shop;
    let received: { headers: IncomingHttpHeaders; body: string }[];
    /** What the receiver answers next; 204 when they have run out. */
    let statuses: number[];
    let webhook: { id: string; secret: string };

    const run = (query: string) => shop.partner.request<any>(query);
    const events = () => received.map(({ headers, body }) => verifyWebhook(webhook.secret, headers, body));
    const log = async () =>
      (
        await run(
          `{ webhook(id: "${webhook.id}") { deliveries { nodes { id type state payload attempts { status } } } } }`,
        )
      ).webhook.deliveries.nodes;
    const ping = () => run(`mutation { pingWebhook(id: "${webhook.id}") { delivery { id } } }`);

    beforeEach(async () => {
      const own: typeof received = (received = []);
      statuses = [];
      const cleanUp = new AsyncDisposableStack();
      const url = await listen(cleanUp, (request, response) => {
        void text(request).then((body) => {
          own.push({ headers: request.headers, body });
          response.writeHead(statuses.shift() ?? 204).end();
        });
      });
      shop = await system.newShop();
      const { createWebhook } = await run(
        `mutation { createWebhook(input: { url: "${url}" }) { webhook { id } secret userErrors { code message } } }`,
      );
      webhook = { id: createWebhook.webhook.id, secret: createWebhook.secret };
      return async () => {
        await run(`mutation { deleteWebhook(id: "${webhook.id}") { deletedId } }`);
        await cleanUp.disposeAsync();
      };
    });

    it('tries a reply again under one id until it is taken, and erases it from the log with its question', async () => {
      statuses = [500, 503];
      const { id } = await shop.partner.submitQuestion({ externalId: 'q-1', sku: 'A', text: 'Is it waterproof?' });
      await run(`mutation { answerQuestion(id: "${id}", answer: "Yes, até 5 m.") { question { id } } }`);
      await expect
        .poll(log)
        .toMatchObject([{ state: 'DELIVERED', attempts: [{ status: 500 }, { status: 503 }, { status: 204 }] }]);
      expect(new Set(received.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
      expect(events()[2]).toMatchObject({
        type: 'question.replied',
        data: { id, externalId: 'q-1', reply: 'Yes, até 5 m.' },
      });
      const { headers, body } = received[0]!;
      expect(() => verifyWebhook(webhook.secret, headers, body.replace('Yes', 'No'))).toThrow('No matching signature');

      await run(`mutation { eraseQuestion(id: "${id}") { erasedId } }`);
      expect(await log()).toEqual([]);
    });

    it('tells of a finished job and of a new conflict', async () => {
      const job = await sendManual(shop.partner, 'kettle', '# Kettle\n\nIt holds a litre.');
      const question = 'Does it fit a 2015 Honda Civic?';
      await shop.partner.ingestQuestionAnswers(
        ['Yes, it fits.', 'No, it does not fit.'].map((answer) => ({ product: { sku: 'A' }, question, answer })),
      );
      await expect
        .poll(() => events().sort((one, other) => one.type.localeCompare(other.type)))
        .toMatchObject([
          { type: 'conflict.opened', data: { sku: 'A', item: 'Honda Civic 2015' } },
          { type: 'job.finished', data: { id: job, subject: 'kettle', state: 'SUCCEEDED' } },
        ]);
    });

    it('signs with the old secret too after a rotation', async () => {
      const { rotateWebhookSecret } = await run(`mutation { rotateWebhookSecret(id: "${webhook.id}") { secret } }`);
      await ping();
      await expect.poll(events).toMatchObject([{ type: 'webhook.ping' }]);
      expect(verifyWebhook(rotateWebhookSecret.secret, received[0]!.headers, received[0]!.body).type).toBe(
        'webhook.ping',
      );
    });

    it('stops at 410, and sends again when told to', async () => {
      statuses = [410];
      await ping();
      await expect.poll(log).toMatchObject([{ state: 'FAILED' }]);
      expect((await run('{ webhooks { active } }')).webhooks).toEqual([{ active: false }]);
      await run(`mutation { updateWebhook(input: { id: "${webhook.id}", active: true }) { webhook { id } } }`);
      await run(`mutation { retryWebhookDelivery(id: "${(await log())[0].id}") { delivery { id } } }`);
      await expect.poll(log).toMatchObject([{ state: 'DELIVERED' }]);
    });

    it('shows a webhook to no other store', async () => {
      const { partner } = await system.newShop();
      expect(await partner.request(`{ webhook(id: "${webhook.id}") { id } }`)).toEqual({ webhook: null });
    });

    it("runs the partner's example", async () => {
      const main = fileURLToPath(new URL('../examples/partner/main.ts', import.meta.url));
      const settings = { ANSWERGRAPH_URL: system.url, ANSWERGRAPH_KEY: await system.keyOf('example', 'PARTNER') };
      const { stdout } = await promisify(execFile)(process.execPath, [main], { env: settings });
      expect(stdout.match(/(?<=by webhook: ).*/g)).toEqual([
        'Yes, this product fits the Honda Civic 2018.',
        'Hi Bob, yes, all eight screws are in the box.',
        'Yes, all eight screws are in the box.',
      ]);
    });
  });
});
