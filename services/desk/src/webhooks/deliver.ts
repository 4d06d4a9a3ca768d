import { counter, Fault } from '@answergraph/service';
import { Webhook as Signer } from 'standardwebhooks';
import type { Reader } from '../tables.ts';
import { dayMillis, hourMillis } from '../time.ts';
import { post } from './post.ts';
import type { WebhookSettings } from './settings.ts';
import type { Attempt, Delivery, Webhook } from './tables.ts';
import type { Targets } from './targets.ts';

export const timeoutMillis = 10_000;
const maxFailures = 15;
const maxPauseMillis = 12 * hourMillis;
const attemptsKept = 20;

const countAttempt = counter(
  'webhook_attempts',
  'Tries to deliver a webhook, by the state that they left it in.',
  'state',
);

/** Three times the pause before, and up to a tenth more, so that the deliveries of one outage do not return together. */
export function pauseAfter(failures: number, firstRetryMillis: number): number {
  return Math.round(Math.min(firstRetryMillis * 3 ** (failures - 1), maxPauseMillis) * (1 + Math.random() / 10));
}

/** Makes one attempt at a delivery that this replica has claimed, and notes what follows from it. */
export async function deliver(
  db: Reader,
  delivery: Delivery,
  settings: WebhookSettings,
  stopping: AbortSignal,
): Promise<void> {
  const webhook = await db.selectFrom('webhooks').selectAll().where('id', '=', delivery.webhookId).executeTakeFirst();
  if (!webhook) return;
  const isWanted = webhook.active === 1 || delivery.type === 'webhook.ping';
  const attempt: Attempt = isWanted
    ? await tryOnce(webhook, delivery, settings.targets, stopping)
    : { at: Date.now(), millis: 0, error: 'The webhook is turned off.' };
  const held = db.updateTable('deliveries').where('id', '=', delivery.id).where('dueAt', '=', delivery.dueAt);
  if (attempt.error && stopping.aborted) {
    await held.set({ dueAt: Date.now() }).execute();
    return;
  }

  const isGone = attempt.status === 410;
  const failures = delivery.failures + 1;
  const state = !attempt.error ? 'DELIVERED' : !isWanted || isGone || failures >= maxFailures ? 'FAILED' : 'PENDING';
  const attempts = JSON.stringify([...(JSON.parse(delivery.attempts) as Attempt[]), attempt].slice(-attemptsKept));
  const dueAt = state === 'PENDING' ? Date.now() + pauseAfter(failures, settings.firstRetryMillis) : null;
  if (isGone)
    await db
      .updateTable('webhooks')
      .set({ active: 0 })
      .where('id', '=', webhook.id)
      .where('url', '=', webhook.url)
      .execute();
  await held.set({ state, attempts, failures, dueAt }).execute();
  countAttempt(state);
}

async function tryOnce(
  webhook: Webhook,
  { id, payload }: Delivery,
  targets: Targets,
  stopping: AbortSignal,
): Promise<Attempt> {
  const at = Date.now();
  const { url, secret, previousSecret, rotatedAt } = webhook;
  const secrets = previousSecret && at < (rotatedAt ?? 0) + dayMillis ? [secret, previousSecret] : [secret];
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Answergraph',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(at / 1000),
    'webhook-signature': secrets.map((each) => new Signer(each).sign(id, new Date(at), payload)).join(' '),
  };
  const timeout = AbortSignal.timeout(timeoutMillis);
  const outcome = await post(targets, { url, headers, body: payload }, AbortSignal.any([stopping, timeout])).then(
    (status) => ({ status, error: status >= 200 && status < 300 ? undefined : `The receiver answered ${status}.` }),
    (error: NodeJS.ErrnoException) => {
      if (timeout.aborted) return { error: `The receiver did not answer within ${timeoutMillis / 1000} seconds.` };
      return {
        error:
          error instanceof Fault ? error.message : `The receiver could not be reached (${error.code ?? error.name}).`,
      };
    },
  );
  return { at, millis: Date.now() - at, ...outcome };
}
