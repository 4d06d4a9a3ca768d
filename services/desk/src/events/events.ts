import { recordChanges, type Change } from '@answergraph/database';
import type { EventType } from '../generated/resolvers.ts';
import type { Question } from '../questions/question.ts';
import type { Writer } from '../tables.ts';
import { queueDeliveries, type Message } from '../webhooks/outbox.ts';

export interface FinishedJob {
  readonly id: string;
  readonly service: string;
  readonly kind: string;
  readonly subject: string;
  readonly state: 'SUCCEEDED' | 'FAILED';
  readonly error: string | null;
  readonly errorCode: string | null;
}

export interface OpenedConflict {
  readonly id: string;
  readonly sku: string;
  readonly item: string;
}

export interface QuestionEvent {
  /** QUESTION_CHANGED is for those who watch the one question; partners do not hear of it. */
  readonly type: Extract<EventType, `QUESTION_${string}`> | 'QUESTION_CHANGED';
  readonly question: Question;
}

export type Notice =
  | { readonly type: 'JOB_FINISHED'; readonly at: number; readonly data: FinishedJob }
  | { readonly type: 'CONFLICT_OPENED'; readonly at: number; readonly data: OpenedConflict };

export interface PastEvent {
  readonly revision: number;
  readonly type: EventType;
  readonly at: number;
  readonly questionId?: string;
  readonly job?: FinishedJob;
  readonly conflict?: OpenedConflict;
}

const kindPrefix = 'event.';

/** Into the change log for subscribers and the outbox for webhooks. The log gets a question's id, never its words. */
export async function recordEvents(
  trx: Writer,
  storeId: string,
  events: readonly (QuestionEvent | Notice)[],
): Promise<void> {
  if (events.length === 0) return;
  const changes = events.map((event) => ({
    kind: kindPrefix + event.type,
    subject: 'question' in event ? event.question.id : JSON.stringify(event.data),
  }));
  await recordChanges(trx, storeId, changes);
  await queueDeliveries(trx, storeId, events.flatMap(messageOf));
}

function messageOf(event: QuestionEvent | Notice): Message[] {
  if (!('question' in event)) return [event];
  const { type, question } = event;
  const { id, externalId, sku, state, text, followUps, language, reply, waitReason } = question;
  if (type === 'QUESTION_CHANGED') return [];
  if (type === 'QUESTION_ERASED') return [{ type, at: Date.now(), data: { id, externalId } }];
  const data = {
    id,
    externalId,
    sku,
    state,
    text,
    followUps,
    language,
    reply,
    waitReason,
    version: question.version + 1,
  };
  return [{ type, at: Date.now(), data, questionId: id }];
}

export function isOfQuestion({ kind, subject }: Change, id: string): boolean {
  return subject === id && kind.startsWith(kindPrefix);
}

export function toEvent({ revision, kind, subject, at }: Change): PastEvent | undefined {
  if (!kind.startsWith(kindPrefix)) return undefined;
  const type = kind.slice(kindPrefix.length) as (QuestionEvent | Notice)['type'];
  if (type === 'JOB_FINISHED') return { revision, type, at, job: JSON.parse(subject) as FinishedJob };
  if (type === 'CONFLICT_OPENED') return { revision, type, at, conflict: JSON.parse(subject) as OpenedConflict };
  return type === 'QUESTION_CHANGED' ? undefined : { revision, type, at, questionId: subject };
}
