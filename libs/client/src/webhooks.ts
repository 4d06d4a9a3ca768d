import { Webhook } from 'standardwebhooks';
import { AnswergraphError } from './errors.ts';

export interface WebhookQuestion {
  readonly id: string;
  readonly externalId: string | null;
  readonly sku: string;
  readonly state: string;
  readonly text: string;
  readonly followUps: readonly string[];
  readonly language: string;
  readonly reply: string | null;
  readonly waitReason: string | null;
  /** Grows with each change. Deliveries may overtake each other, so ignore one that is older than what you hold. */
  readonly version: number;
}

export interface WebhookJob {
  readonly id: string;
  readonly service: string;
  readonly kind: string;
  readonly subject: string;
  readonly state: 'SUCCEEDED' | 'FAILED';
  readonly error: string | null;
  readonly errorCode: string | null;
}

export type WebhookEvent = { readonly timestamp: string } & (
  | { readonly type: 'question.replied' | 'question.waiting' | 'question.dismissed'; readonly data: WebhookQuestion }
  | { readonly type: 'question.erased'; readonly data: Pick<WebhookQuestion, 'id' | 'externalId'> }
  | { readonly type: 'job.finished'; readonly data: WebhookJob }
  | {
      readonly type: 'conflict.opened';
      readonly data: { readonly id: string; readonly sku: string; readonly item: string };
    }
  | { readonly type: 'webhook.ping'; readonly data: { readonly id: string } }
);

/**
 * Gives the event of a webhook request, or throws UNAUTHENTICATED unless `secret` signed it in the last five minutes.
 * `body` must be as it was received, not parsed and written again. `headers` are those of `fetch` or of node:http.
 */
export function verifyWebhook(
  secret: string,
  headers: Headers | Readonly<Record<string, string | readonly string[] | undefined>>,
  body: string,
): WebhookEvent {
  const given = (headers instanceof Headers ? Object.fromEntries(headers) : headers) as Record<string, string>;
  const verifier = new Webhook(secret);
  try {
    return verifier.verify(body, given) as WebhookEvent;
  } catch (cause) {
    throw new AnswergraphError('UNAUTHENTICATED', `The webhook was refused: ${(cause as Error).message}.`, { cause });
  }
}
