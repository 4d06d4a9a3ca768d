import {
  CompatibilityType as Types,
  type Fact,
  type Item,
} from '@answergraph/contracts/compatibility/v1/compatibility';
import { nameIn } from '../enums.ts';
import type { CompatibilityType, NotReusedReason, SkipReason } from '../generated/resolvers.ts';

export interface LearnedFact {
  readonly id: string;
  readonly type: CompatibilityType;
  readonly item?: Item | undefined;
  readonly condition?: string | undefined;
}

/** What a person's answer taught. */
export interface Lesson {
  readonly pending: boolean;
  readonly facts: readonly LearnedFact[];
  readonly skipped?: SkipReason | undefined;
  /** Set by a correction: whether the person says that the question is about fit. */
  readonly correctedToFit?: boolean;
  readonly reusableAnswerId?: string | undefined;
  readonly notReused?: NotReusedReason | undefined;
  readonly repeatsReached: number;
}

export function toLearnedFact({ id, type, item, condition }: Fact): LearnedFact {
  return { id, type: nameIn(Types, type), item, condition };
}

export const pairIdPrefix = 'desk:';

/** The name of a question's pair in the fitment graph, of its example in nlu, and of its reusable answer's source. */
export function pairIdOf(questionId: string): string {
  return pairIdPrefix + questionId;
}

export function teachesNothing({ notReused }: Lesson): boolean {
  return notReused === 'PRIVATE' || notReused === 'AUTOMATIC_REPLY';
}
