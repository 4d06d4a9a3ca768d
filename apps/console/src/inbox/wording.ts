import type { NotReusedReason, QuestionState, SkipReason, WaitReason } from '../generated/operations.ts';
import type { Tone } from '../ui/notes.tsx';

export const states: Record<QuestionState, { name: string; tone: Tone }> = {
  WAITING: { name: 'Waiting', tone: 'warn' },
  AWAITING_APPROVAL: { name: 'To approve', tone: 'warn' },
  NEEDS_DETAIL: { name: 'Asked for a detail', tone: 'plain' },
  ANSWERED_AUTOMATICALLY: { name: 'Answered automatically', tone: 'good' },
  ANSWERED_BY_PERSON: { name: 'Answered by a person', tone: 'info' },
  DISMISSED: { name: 'Dismissed', tone: 'plain' },
};

export const waitReasons: Record<WaitReason, string> = {
  NO_ANSWER: 'No known answer',
  FIT_UNKNOWN: 'Fit unknown',
  FIT_CONFLICTING: 'Facts conflict',
  DETAIL_NOT_GIVEN: 'Detail not given',
  GOES_STALE: 'Stock or price',
  ONE_BUYER: 'Delivery or order',
  NEEDS_APPROVAL: 'To approve',
  REPLY_REJECTED: 'Reply rejected',
  UNDECIDED: 'Not read yet',
};

export const skipReasons: Record<SkipReason, string | null> = {
  NOT_ABOUT_FIT: null,
  ITEM_INCOMPLETE: 'No fact: the vehicle is not named in full, with its year.',
  ANSWER_UNDECIDED: 'No fact: the answer was not read as a yes, a no or a condition.',
  LOW_CONFIDENCE: 'No fact: the reading was not sure enough.',
  RETRACTED: 'No fact: a person has retracted what it says.',
};

export const notReusedReasons: Record<NotReusedReason, string | null> = {
  ABOUT_FIT: null,
  GOES_STALE: 'It is not reused, since stock and prices change.',
  ONE_BUYER: 'It is not reused, since it concerns one buyer.',
  NOT_AN_ANSWER: 'It is not reused, since it asks back or promises to find out.',
  AUTOMATIC_REPLY: 'It repeats an automatic reply, from which nothing is learned.',
  PRIVATE: 'It was for this shopper only.',
};
