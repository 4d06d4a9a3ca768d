import type { WaitReason } from '../generated/resolvers.ts';
import type { Part, Question } from '../questions/question.ts';
import type { Settings } from '../settings/settings.ts';

export type Outcome = Pick<Question, 'state' | 'reply' | 'draft' | 'waitReason'>;

/** The first of these that a part has is the question's. */
const byWeight: readonly WaitReason[] = [
  'ONE_BUYER',
  'FIT_CONFLICTING',
  'FIT_UNKNOWN',
  'DETAIL_NOT_GIVEN',
  'GOES_STALE',
  'NO_ANSWER',
];

/** A question is closed only when every part of it is answered. Without parts, it could not be decided. */
export function outcomeOf(parts: readonly Part[], { approveReplies }: Pick<Settings, 'approveReplies'>): Outcome {
  const replies = [...new Set(parts.flatMap(({ reply }) => reply ?? []))].join('\n\n') || null;
  const waitReason =
    parts.length === 0 ? 'UNDECIDED' : byWeight.find((reason) => parts.some((part) => part.waitReason === reason));
  if (waitReason) return { state: 'WAITING', reply: null, draft: replies, waitReason };
  const request = parts.find(({ source }) => source?.verdict === 'NEEDS_DETAIL')?.reply;
  if (request) return { state: 'NEEDS_DETAIL', reply: request, draft: null, waitReason: null };
  return approveReplies
    ? { state: 'AWAITING_APPROVAL', reply: null, draft: replies, waitReason: 'NEEDS_APPROVAL' }
    : { state: 'ANSWERED_AUTOMATICALLY', reply: replies, draft: null, waitReason: null };
}
