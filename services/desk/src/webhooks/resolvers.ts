import { readPage, withUserErrors } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { EventType, Resolvers } from '../generated/resolvers.ts';
import { byPosition } from '../questions/resolvers.ts';
import type { Writer } from '../tables.ts';
import { toIso } from '../time.ts';
import type { Attempt, Delivery, Webhook } from './tables.ts';
import type { Targets } from './targets.ts';
import { createWebhook, listWebhooks, ping, retryDelivery, rotateSecret, updateWebhook } from './webhooks.ts';

export function webhookResolvers(desk: Desk, targets: Targets): Resolvers {
  const db = desk.database.query;
  const changing = (storeId: string, work: (trx: Writer) => Promise<Webhook>, { showSecret = false } = {}) =>
    withUserErrors({ webhook: null }, async () => {
      const webhook = await desk.write(storeId, work);
      return { webhook, secret: showSecret ? webhook.secret : null };
    });
  const queueing = (storeId: string, work: (trx: Writer) => Promise<Delivery>) =>
    withUserErrors({ delivery: null }, async () => ({ delivery: await desk.write(storeId, work) }));

  return {
    Query: {
      webhooks: (_, __, { caller }) => listWebhooks(db, caller.storeId),
      webhook: async (_, { id }, { caller }) =>
        (await listWebhooks(db, caller.storeId)).find((each) => each.id === id) ?? null,
    },
    Mutation: {
      createWebhook: (_, { input }, { caller: { storeId } }) =>
        changing(storeId, (trx) => createWebhook(trx, storeId, input, targets), { showSecret: true }),
      updateWebhook: (_, { input }, { caller: { storeId } }) =>
        changing(storeId, (trx) => updateWebhook(trx, storeId, input, targets)),
      rotateWebhookSecret: (_, { id }, { caller: { storeId } }) =>
        changing(storeId, (trx) => rotateSecret(trx, storeId, id), { showSecret: true }),
      deleteWebhook: async (_, { id }, { caller: { storeId } }) => {
        const deleted = await desk.write(storeId, (trx) =>
          trx
            .deleteFrom('webhooks')
            .where((row) => row.and({ storeId, id }))
            .returning('id')
            .executeTakeFirst(),
        );
        return { deletedId: deleted?.id ?? null, userErrors: [] };
      },
      pingWebhook: (_, { id }, { caller: { storeId } }) => queueing(storeId, (trx) => ping(trx, storeId, id)),
      retryWebhookDelivery: (_, { id }, { caller: { storeId } }) =>
        queueing(storeId, (trx) => retryDelivery(trx, storeId, id)),
    },
    Webhook: {
      events: ({ events }) => events.split(' ') as EventType[],
      active: ({ active }) => active === 1,
      createdAt: ({ createdAt }) => toIso(createdAt),
      deliveries: ({ id }, { state, ...page }) =>
        readPage<Delivery, number>(page, byPosition, (limit, after = Number.MAX_SAFE_INTEGER) =>
          db
            .selectFrom('deliveries')
            .selectAll()
            .where((row) => row.and(state ? { webhookId: id, state } : { webhookId: id }))
            .where('position', '<', after)
            .orderBy('position', 'desc')
            .limit(limit)
            .execute(),
        ),
    },
    WebhookDelivery: {
      createdAt: ({ createdAt }) => toIso(createdAt),
      nextAttemptAt: ({ dueAt }) => (dueAt === null ? null : toIso(dueAt)),
      attempts: ({ attempts }) => JSON.parse(attempts) as Attempt[],
    },
    DeliveryAttempt: { at: ({ at }) => toIso(at) },
  };
}
